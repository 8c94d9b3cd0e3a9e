// Fits a computer player's weights afresh, prints them as JSON, and plays them against the shipped.
import { parseArgs } from "node:util";
import { deriveSeed } from "@pegbox/core";
import type { Fitter } from "./fitter.ts";
import { effortFitter } from "./minesweeper/effort.ts";
import { minesweeperFitter } from "./minesweeper/index.ts";
import { okeyFitter } from "./okey/index.ts";

const FITTERS = new Map<string, Fitter<unknown>>([
  ["minesweeper", minesweeperFitter],
  ["minesweeper-effort", effortFitter],
  ["okey", okeyFitter],
]);

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "fit" }, scale: { type: "string", default: "1" } },
});
const fitter = FITTERS.get(positionals.join(" "));
const scale = Number(values.scale);
if (fitter === undefined || !(scale >= 0.01 && scale <= 10)) {
  console.error(
    "Usage: fit minesweeper|minesweeper-effort|okey [--seed TEXT] [--scale 0.01 to 10]",
  );
  process.exit(2);
}

function report(line: string): void {
  const { user, system } = process.cpuUsage();
  console.error(`[${Math.round((user + system) / 1e6)} s of CPU] ${line}`);
}

// The weights are checked as they are printed.
const printed = JSON.stringify(
  fitter.fit({ seed: deriveSeed(values.seed, "fitting"), scale, report }),
  (_, value) => (typeof value === "number" ? Number(value.toFixed(4)) : value),
);
console.log(printed);
fitter.check(JSON.parse(printed), { seed: deriveSeed(values.seed, "checking"), scale, report });
