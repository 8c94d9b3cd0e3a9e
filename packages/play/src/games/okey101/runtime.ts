import { type Okey101, okey101, type View } from "@pegbox/core/okey101";
import type { GameRuntime } from "../../frame/runtime.ts";
import type { Okey101Jobs } from "./jobs/index.ts";

export const okey101Runtime: GameRuntime<Okey101, Okey101Jobs> = {
  game: okey101,
  pace,
  botMove: ({ view, bot, seed, signal }, runner) =>
    runner.run("botMove", { view, bot, seed }, { signal }),
};

function pace({ last }: View): number {
  if (last === null || last.endedHand) return 1600;
  if (last.type === "draw") return 850;
  // Whatever the last player put on the table takes a moment to find.
  return 650 + Math.min(last.steps.length, 5) * 300;
}
