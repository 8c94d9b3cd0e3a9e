import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  inTerminal,
  median,
  PEGBOX,
  printTable,
  type Timing,
  timeProcess,
} from "./support/measure.ts";

const RUNS = 21;

/** How long the program takes to answer, and to draw its first frame, against Node doing nothing. */
export default async function startup(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "pegbox-bench-"));
  const env = { PEGBOX_HOME: home, TERM: "xterm-256color" };
  const frame =
    (...args: string[]) =>
    (): Promise<Timing> =>
      timeProcess(inTerminal([...PEGBOX, ...args]), { env, until: "Help" });
  const cases = [
    { name: "node -e 0", aim: "", time: () => timeProcess([process.execPath, "-e", "0"]) },
    {
      name: "score",
      aim: "2×",
      time: () => timeProcess([...PEGBOX, "mastermind", "score", "RGYB", "RBGC"]),
    },
    { name: "first frame, menu", aim: "7×", time: frame() },
    { name: "first frame, game", aim: "7×", time: frame("mastermind") },
  ].map((each) => ({ ...each, times: [] as number[] }));

  // In turns, so that a busy spell falls on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const { time, times } of cases) times.push((await time()).milliseconds);
  }
  rmSync(home, { recursive: true });

  const bare = median(cases[0]?.times ?? []);
  printTable([
    [`Median of ${RUNS}`, "ms", "Ratio", "Aim"],
    ...cases.map(({ name, aim, times }) => [
      name,
      median(times).toFixed(0),
      `${(median(times) / bare).toFixed(2)}×`,
      aim,
    ]),
  ]);
}
