import { botMove } from "@pegbox/ai/okey";
import { thousands, unwrap } from "@pegbox/core";
import { arrange, judge, makeRules, okey, type Tile } from "@pegbox/core/okey";
import { judgePlainly } from "@pegbox/core/okey/plain";
import { print } from "../src/frame/output.ts";
import { cpuMicroseconds, microsecondsEach } from "./support/cpuTime.ts";
import { printTable } from "./support/measure.ts";

const HANDS = 100;
const PLAIN_RACKS = 100;

interface Rack {
  readonly rack: readonly Tile[];
  readonly indicator: Tile;
}

/** Times the hard bot's moves against medium bots, and the solver on the racks that came up. */
export default async function okeyBenchmark(): Promise<void> {
  const { racks, moves } = playHands();
  const step = Math.floor(racks.length / PLAIN_RACKS);
  const sample = racks.filter((_, at) => at % step === 0).slice(0, PLAIN_RACKS);
  const solver = timeOn(sample, judge, 100);
  const plain = timeOn(sample, judgePlainly, 1);
  const mean = moves.reduce((sum, time) => sum + time) / moves.length;
  print(
    `${thousands(racks.length)} racks and ${thousands(moves.length)} moves of ${HANDS} hands\n`,
  );
  printTable([
    ["CPU time", "Measured", "Aim"],
    ["win and distance, µs a rack", timeOn(racks, judge, 10).toFixed(1), "50"],
    ["best arrangement, µs a rack", timeOn(racks, arrange, 10).toFixed(1), ""],
    ["plain search, µs a rack", thousands(Math.round(plain)), ""],
    [
      `plain ÷ solver, on ${PLAIN_RACKS} racks`,
      `${thousands(Math.round(plain / solver))}×`,
      "100×",
    ],
    ["hard bot, mean ms a move", (mean / 1000).toFixed(1), "20"],
    ["hard bot, worst ms a move", (Math.max(...moves) / 1000).toFixed(1), "500"],
  ]);
}

function playHands(): { racks: Rack[]; moves: number[] } {
  const racks: Rack[] = [];
  const moves: number[] = [];
  for (let hand = 0; hand < HANDS; hand++) {
    let state = okey.start(unwrap(makeRules()), { seed: `bench ${hand}` });
    while (state.results.length === 0) {
      const view = okey.view(state, state.hand.turn);
      const bot = view.turn === hand % 4 ? "hard" : "medium";
      const start = cpuMicroseconds();
      const move = botMove({ view, bot, seed: `${racks.length}` });
      if (bot === "hard") moves.push(cpuMicroseconds() - start);
      if (view.step === "draw") racks.push(view);
      state = unwrap(okey.play(state, view.turn, move));
    }
  }
  return { racks, moves };
}

function timeOn(
  racks: readonly Rack[],
  solve: (tiles: readonly Tile[], indicator: Tile) => unknown,
  rounds: number,
): number {
  return microsecondsEach(racks, ({ rack, indicator }) => solve(rack, indicator), rounds);
}
