import type { Mastermind } from "@pegbox/core/mastermind";
import { OPTIONS } from "@pegbox/core/mastermind/rules";
import { matchFacts } from "@pegbox/play/games/mastermind";
import { rulesForm } from "../../frame/rulesForm.ts";
import type { TableGame } from "../../frame/tableGame.ts";
import { type MastermindFlags, rulesOf } from "./flags.ts";
import { createMastermindRunner } from "./match.ts";
import { playInLines } from "./plain/lineMode.ts";

export const tableGame: TableGame<Mastermind> = {
  rulesOf: (flags: MastermindFlags) => rulesOf({ games: 2, ...flags }),
  form: rulesForm(OPTIONS, { games: 2 }),
  facts: matchFacts,
  playLineMode: (handle, io) =>
    playInLines(
      { handle, runner: createMastermindRunner(), ownFeedback: false, close: handle.close },
      io,
    ),
  loadMatch: async () => (await import("./screen/TableMatch.tsx")).TableMatch,
};
