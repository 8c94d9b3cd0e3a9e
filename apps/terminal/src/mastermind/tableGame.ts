import type { Mastermind } from "@pegbox/core/mastermind";
import { matchFacts } from "@pegbox/play/mastermind";
import type { TableGame } from "../tables/tableGame.ts";
import { type MastermindFlags, rulesOf } from "./flags.ts";
import { createMastermindThinker } from "./match.ts";
import { playInLines } from "./plain/lineMode.ts";

export const tableGame: TableGame<Mastermind> = {
  rulesOf: (flags: MastermindFlags) => rulesOf({ games: 2, ...flags }),
  facts: matchFacts,
  converse: (sitting, talk) =>
    playInLines(
      { sitting, thinker: createMastermindThinker(), ownFeedback: false, close: sitting.close },
      talk,
    ),
  loadMatch: async () => (await import("./screen/TableMatch.tsx")).TableMatch,
};
