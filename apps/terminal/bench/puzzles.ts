import { unwrap } from "@pegbox/core";
import { PRESET_NAMES, PRESETS } from "@pegbox/core/mastermind";
import { LEVELS } from "@pegbox/core/mastermind/deduction";
import { makePuzzle } from "@pegbox/core/mastermind/puzzles";
import { median, printTable } from "./support/measure.ts";

const PUZZLES = 100;

/** The CPU time to make a puzzle with its steps. The slowest includes the first, made cold. */
export default async function puzzles(): Promise<void> {
  const rows = PRESET_NAMES.map((preset) => [
    preset,
    ...LEVELS.map((level) => {
      const times = Array.from({ length: PUZZLES }, (_, seed) => {
        const start = process.cpuUsage();
        unwrap(makePuzzle(PRESETS[preset], level, String(seed)));
        const { user, system } = process.cpuUsage(start);
        return (user + system) / 1000;
      });
      return `${median(times).toFixed(0)} / ${Math.max(...times).toFixed(0)}`;
    }),
  ]);
  printTable([[`Median / slowest of ${PUZZLES}, ms`, ...LEVELS], ...rows]);
}
