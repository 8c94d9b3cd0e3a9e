import { BOTS, type Okey } from "@pegbox/core/okey";
import type { Thinker } from "@pegbox/play";
import { type OkeyJobs, ruleFacts } from "@pegbox/play/okey";
import { createWorkerThinker } from "../frame/workers.ts";
import type { TableGame } from "../tables/tableGame.ts";
import type { OkeyFlags } from "./flags.ts";
import { playInLines } from "./plain/lineMode.ts";

// With hints off it never starts its worker.
const thinker: Thinker<OkeyJobs> = createWorkerThinker("okey-worker");

export const tableGame: TableGame<Okey> = {
  rulesOf: ({ players, score, pairsOpenSafe }: OkeyFlags) => ({
    players,
    startingScore: score,
    pairsOpenSafe,
  }),
  facts: ruleFacts,
  bots: BOTS,
  converse: (sitting, talk) => playInLines(sitting, thinker, talk),
  async loadMatch() {
    const { Game } = await import("./screen/Game.tsx");
    return ({ sitting, again, menu }) => (
      <Game sitting={sitting} thinker={thinker} again={again} exits={[menu]} />
    );
  },
};
