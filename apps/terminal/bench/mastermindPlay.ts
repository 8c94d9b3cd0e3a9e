import { thousands } from "@pegbox/core";
import { PRESETS } from "@pegbox/core/mastermind";
import { bestChoice, playedChoice } from "../../../packages/core/src/mastermind/solver/best.ts";
import { Engine } from "../../../packages/core/src/mastermind/solver/engine.ts";
import { perfectPlayer } from "../../../packages/core/src/mastermind/solver/exact.ts";
import { growPlan } from "../../../packages/core/src/mastermind/solver/tree.ts";
import { printTable } from "./support/measure.ts";

const RULES = PRESETS.super;

/** What `best` totals over all the codes of `super`, as it chooses in a game and for `hint`. */
export default async function mastermindPlay(): Promise<void> {
  printTable([
    ["best on super", "Total", "Worst", "CPU seconds", "Slowest guess"],
    ["In a game", ...playAll(playedChoice)],
    ["For hint", ...playAll(bestChoice)],
  ]);
}

function playAll(choose: typeof bestChoice): string[] {
  const engine = new Engine(RULES);
  const perfect = perfectPlayer(engine, RULES.turns);
  const start = cpuSeconds();
  let slowest = 0;
  const { total, worst } = growPlan(
    engine,
    engine.kernel.everyCode(),
    (set, guessesMade) => {
      const before = cpuSeconds();
      const { guess, sure, optimal } = choose(engine, set, RULES.turns - guessesMade);
      slowest = Math.max(slowest, cpuSeconds() - before);
      return { guess, next: sure && optimal ? perfect : undefined };
    },
    { member: 0 },
  );
  return [thousands(total), String(worst), (cpuSeconds() - start).toFixed(0), slowest.toFixed(1)];
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
