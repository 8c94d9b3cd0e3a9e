import { thousands } from "@pegbox/core";
import { type CommandLine, median, PEGBOX, printTable, timeProcess } from "./support/measure.ts";

const RUNS = 5;
/** A program that has run this long on one row is not run again. */
const PATIENCE_SECONDS = 20;

const ROWS = [
  { name: "original, optimal", total: 7817, ours: "--strategy optimal", peer: "p4c8n optimal" },
  {
    name: "4×9 no repeats, optimal",
    total: 14_914,
    ours: "--colours 9 --strategy optimal",
    peer: "p4c9n optimal",
  },
  {
    name: "4×7 repeats, optimal",
    total: 11_228,
    ours: "--rules classic --colours 7 --strategy optimal",
    peer: "p4c7r optimal",
  },
  {
    name: "bulls-and-cows, optimal",
    total: 26_274,
    ours: "--rules bulls-and-cows --strategy optimal",
    peer: "p4c10n optimal",
  },
  // The peer is not run on these.
  {
    name: "4×9 repeats, optimal",
    total: 34_666,
    ours: "--rules classic --colours 9 --strategy optimal",
  },
  {
    name: "5×6 repeats, optimal",
    total: 36_721,
    ours: "--rules classic --pegs 5 --strategy optimal",
  },
  { name: "super, effort 10", ours: "--rules super --effort 10" },
  // The peer breaks ties in its own way, so here the totals differ.
  { name: "super, minimax", ours: "--rules super --strategy minimax", peer: "p5c8r minmax" },
];

interface Measure {
  readonly cpu: number;
  readonly clock: number;
  readonly total: number;
}

/** Whole strategies, each computed by a whole process. The peer is mmstrat. */
export default async function mastermind({ peer }: { peer: string | undefined }): Promise<void> {
  const heading = ["Seconds", "Total", "CPU", "Clock", "2 threads", "Gain"];
  const table = [peer === undefined ? heading : [...heading, "Peer CPU", "Ratio"]];
  for (const row of ROWS) {
    const ours: CommandLine = [...PEGBOX, ...`mastermind strategy --json ${row.ours}`.split(" ")];
    const [rules = "", strategy = ""] = row.peer?.split(" ") ?? [];
    const commands: CommandLine[] = [ours, [...ours, "--threads", "2"]];
    if (peer !== undefined && row.peer)
      commands.push([peer, "-r", rules, "-s", strategy, "-q", "-S"]);
    const [one, two, theirs] = await measure(commands, row.total);
    if (one === undefined || two === undefined) continue;
    const cells = [
      row.name,
      thousands(one.total),
      ...[one.cpu, one.clock, two.clock].map((seconds) => seconds.toFixed(2)),
      `${(one.clock / two.clock).toFixed(2)}×`,
    ];
    if (theirs) cells.push(theirs.cpu.toFixed(2), `${(theirs.cpu / one.cpu).toFixed(1)}×`);
    table.push(cells);
  }
  printTable(table);
}

/** In turns, so that a busy spell falls on all alike. */
async function measure(commands: CommandLine[], wanted: number | undefined): Promise<Measure[]> {
  const trials = commands.map((command) => ({ command, runs: [] as Measure[] }));
  for (let round = 0; round < RUNS; round++) {
    for (const { command, runs } of trials) {
      if (runs.reduce((spent, run) => spent + run.clock, 0) > PATIENCE_SECONDS) continue;
      const run = await runOnce(command);
      if (wanted !== undefined && run.total !== wanted) {
        throw new Error(`${command.join(" ")} gave a total of ${run.total}, not ${wanted}`);
      }
      runs.push(run);
    }
  }
  return trials.map(({ runs }) => {
    const middle = (field: keyof Measure): number => median(runs.map((run) => run[field]));
    return { cpu: middle("cpu"), clock: middle("clock"), total: middle("total") };
  });
}

/** Bash's `times` ends the output with its child's user and system time, over all threads. */
async function runOnce(command: CommandLine): Promise<Measure> {
  const { milliseconds, stdout } = await timeProcess(
    ["bash", "-c", '"$@" && times', "bash", ...command],
    { env: { LC_ALL: "C" } },
  );
  const times = stdout.trimEnd().split("\n").at(-1) ?? "";
  const cpu = [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
    0,
  );
  // Both programs print the total first.
  return { cpu, clock: milliseconds / 1000, total: Number(/\d+/.exec(stdout)?.[0]) };
}
