import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inTerminal, median, PEGBOX, printTable, timeProcess } from "./support/measure.ts";

const GAMES = 10_000;
const RUNS = 7;
const GUESSES = "RGBY\nPWCM\nRGPW\nBYCM\ngive up\n";

function run(home: string, args: string, input = ""): string {
  const [program, ...first] = PEGBOX;
  const env = { PEGBOX_HOME: home };
  return execFileSync(program, [...first, ...args.split(" ")], { env, input, encoding: "utf8" });
}

async function timeRun(home: string, args: string, input = ""): Promise<number> {
  const start = performance.now();
  run(home, args, input);
  return performance.now() - start;
}

async function timeFrame(home: string, ...args: string[]): Promise<number> {
  const env = { PEGBOX_HOME: home, TERM: "xterm-256color" };
  return (await timeProcess(inTerminal([...PEGBOX, ...args]), { env, until: "Help" })).milliseconds;
}

/** What a long history costs: the same runs with one saved game of Mastermind, and with thousands. */
export default async function history(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "pegbox-bench-"));
  const homes = [join(folder, "one"), join(folder, "many")] as const;
  run(homes[0], "mastermind --seed bench", GUESSES);
  const file = JSON.parse(run(homes[0], "export -"));
  const records = Array.from({ length: GAMES }, (_, at) => ({
    ...file.records[0],
    id: `game-${at}`,
  }));
  const imported = await timeRun(homes[1], "import -", JSON.stringify({ ...file, records }));
  for (const home of homes) run(home, "stats --wait");

  const cases: Readonly<Record<string, (home: string) => Promise<number>>> = {
    "first frame, menu": (home) => timeFrame(home),
    "first frame, game": (home) => timeFrame(home, "mastermind"),
    "a game in line mode": (home) => timeRun(home, "mastermind --seed bench", GUESSES),
    "the same, cunning setter": (home) => timeRun(home, "mastermind --setter cunning", GUESSES),
    async "resume and move"(home) {
      run(home, "mastermind --seed bench", "RGBY\n");
      return timeRun(home, "resume", GUESSES);
    },
    "stats --json": (home) => timeRun(home, "stats --json"),
    "the same, with no index"(home) {
      rmSync(join(home, "cache", "mastermind-finished.json"));
      return timeRun(home, "stats --json");
    },
  };
  const rows = [[`Median of ${RUNS}, in ms`, "1 game", `${GAMES} games`]];
  for (const [name, time] of Object.entries(cases)) {
    const times: [number[], number[]] = [[], []];
    // In turns, so that a busy spell falls on both alike.
    for (let turn = 0; turn < RUNS; turn++) {
      for (const at of [0, 1] as const) times[at].push(await time(homes[at]));
    }
    rows.push([name, ...times.map((each) => median(each).toFixed(0))]);
  }
  rmSync(folder, { recursive: true });
  printTable([...rows, ["import, once", "", imported.toFixed(0)]]);
}
