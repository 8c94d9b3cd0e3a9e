import { type Mastermind, mastermind, type View } from "@pegbox/core/mastermind";
import type { GameRuntime } from "../../frame/runtime.ts";
import type { MastermindJobs } from "./jobs/index.ts";
import { pastGames } from "./past.ts";

export const mastermindRuntime: GameRuntime<Mastermind, MastermindJobs> = {
  game: mastermind,
  pace,
  async botMove({ view, bot, seed, signal, earlier }, runner) {
    const studies = bot.setter === "cunning" && view.round.phase === "set";
    const past = studies ? pastGames(await earlier(), view, view.round) : [];
    return runner.run("botMove", { view, bot, seed, past }, { signal });
  },
};

function pace({ round, finished }: View): number {
  if (round.phase !== "guess") return 0;
  // The game before is still on show.
  return round.rows.length === 0 && finished.length > 0 && !round.kept ? 2500 : 700;
}
