import { type Okey, okey, type View } from "@pegbox/core/okey";
import type { GameRuntime } from "../../frame/runtime.ts";
import type { OkeyJobs } from "./jobs/index.ts";

export const okeyRuntime: GameRuntime<Okey, OkeyJobs> = {
  game: okey,
  pace,
  botMove: ({ view, bot, seed, signal }, runner) =>
    runner.run("botMove", { view, bot, seed }, { signal }),
};

function pace({ step, last }: View): number {
  // A new deal, or a twin just shown, takes longer to take in than a discard.
  if (last === null || last.endedHand || last.type === "show") return 1600;
  return step === "draw" ? 650 : 850;
}
