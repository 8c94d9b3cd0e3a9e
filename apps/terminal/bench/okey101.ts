import { botMove } from "@pegbox/ai/okey101";
import { thousands, unwrap } from "@pegbox/core";
import type { Tile } from "@pegbox/core/okey";
import { beginTurn, makeRules, okey101, RACK_SIZE, type View } from "@pegbox/core/okey101";
import { arrange, bestTurn } from "@pegbox/core/okey101/solver";
import { checkPlainly } from "@pegbox/core/okey101/solver/plain";
import { percent } from "@pegbox/messages";
import { print } from "../src/frame/output.ts";
import { cpuMicroseconds, microsecondsEach } from "./support/cpuTime.ts";
import { PEGBOX, printTable, timeProcess } from "./support/measure.ts";

const TIMED_MATCHES = 100;
const PLAIN_RACKS = 200;

/** No tuning has used this seed. */
const ARENA = "arena okey101 --bot hard --games 2000 --seed held-out --json";

/** Times the solver and the hard bot on the racks of real play, and then measures the bot's strength. */
export default async function okey101Benchmark(): Promise<void> {
  const { turns, moves } = playMatches();
  const racks = turns.filter(({ rack }) => rack.length > RACK_SIZE);
  const step = Math.floor(racks.length / PLAIN_RACKS);
  const sample = racks.filter((_, at) => at % step === 0).slice(0, PLAIN_RACKS);
  const checking = microsecondsEach(racks, check, 3);
  const plain = microsecondsEach(sample, ({ rack, indicator }) => checkPlainly(rack, indicator), 1);
  const ratio = plain / microsecondsEach(sample, check, 50);
  const solving = microsecondsEach(turns, (view) => bestTurn(beginTurn(view)), 1);
  const mean = moves.reduce((sum, time) => sum + time) / moves.length;
  print(`${thousands(racks.length)} full racks, and ${thousands(moves.length)} moves of hard\n`);
  printTable([
    ["CPU time", "Measured", "Aim"],
    ["check, µs a rack", checking.toFixed(1), "100"],
    ["plain search, µs a rack", thousands(Math.round(plain)), ""],
    [`plain ÷ check, on ${PLAIN_RACKS} racks`, `${thousands(Math.round(ratio))}×`, ""],
    ["best turn, µs a turn", solving.toFixed(1), ""],
    ["hard bot, mean ms a move", (mean / 1000).toFixed(1), ""],
    ["hard bot, worst ms a move", (Math.max(...moves) / 1000).toFixed(1), "200"],
  ]);
  print(`\npegbox ${ARENA}`);
  const { stdout } = await timeProcess([...PEGBOX, ...ARENA.split(" ")]);
  const [{ score, interval }]: [{ score: number; interval: number[] }] =
    JSON.parse(stdout).standings;
  const [share, low, high] = [score, ...interval].map((part) => percent(part, 1));
  print(`hard wins ${share} against three medium (95% interval ${low} to ${high}; aim 38%)`);
}

/** All that `okey101 check` works out. */
function check({ rack, indicator }: { rack: readonly Tile[]; indicator: Tile }): unknown {
  return [arrange(rack, indicator, "melds"), arrange(rack, indicator, "pairs")];
}

function playMatches(): { turns: View[]; moves: number[] } {
  const turns: View[] = [];
  const moves: number[] = [];
  for (let match = 0; match < TIMED_MATCHES; match++) {
    let state = okey101.start(unwrap(makeRules({})), { seed: `bench ${match}` });
    while (!state.over) {
      const view = okey101.view(state, state.hand.turn);
      const bot = view.turn === match % 4 ? "hard" : "medium";
      const start = cpuMicroseconds();
      const move = botMove({ view, bot, seed: `${turns.length}` });
      if (bot === "hard") moves.push(cpuMicroseconds() - start);
      if (view.step === "discard") turns.push(view);
      state = unwrap(okey101.play(state, view.turn, move));
    }
  }
  return { turns, moves };
}
