import { nextMoves } from "@pegbox/ai/minesweeper";
import { createRandom, thousands, unwrap } from "@pegbox/core";
import {
  type Cell,
  cellAt,
  type Field,
  type Move,
  makeRules,
  minesweeper,
  positionOf,
} from "@pegbox/core/minesweeper";
import { odds } from "@pegbox/core/minesweeper/solver";
import { judgedMinesweeper } from "@pegbox/core/minesweeper/strict";
import { printTable } from "./support/measure.ts";

const GAMES = 300;
const RULES = unwrap(makeRules({ level: "expert", firstClick: "safe", strict: true }));
/** The share of positions in which a needless guess is tried too, and then taken back. */
const SLIPS = 0.05;

/**
 * The CPU time that a strict move on expert takes to be judged and played. The computer plays half of
 * the games. In the others forced guesses fall at random, which leaves more tangled positions.
 */
export default async function strict(): Promise<void> {
  const random = createRandom("bench");
  const times = new Map<string, number[]>([["all", []]]);
  let wins = 0;

  function timed(field: Field, move: Move): Field {
    const from = process.cpuUsage();
    const played = judgedMinesweeper.play(field, 0, move);
    const { user, system } = process.cpuUsage(from);
    if (!played.ok) return field;
    for (const kind of ["all", played.value.last?.ruling ?? "first click"]) {
      if (!times.has(kind)) times.set(kind, []);
      times.get(kind)?.push((user + system) / 1000);
    }
    return played.value;
  }

  for (let game = 0; game < GAMES; game++) {
    let field = minesweeper.start(RULES, { seed: `bench ${game}` });
    while (field.ending === null) {
      const view = minesweeper.view(field, 0);
      const chances = unwrap(odds(positionOf(view))).mineProbability.flat();
      const doubtful = chances.flatMap((chance, at) => (chance && chance < 1 ? [at] : []));
      const anyGuess = (): Move => reveal(cellAt(RULES, random.pick(doubtful)));
      const moves = game % 2 === 1 && !chances.includes(0) ? [anyGuess()] : nextMoves(view);
      for (const move of moves.filter(({ type }) => type === "reveal")) {
        if (doubtful.length > 0 && random.fraction() < SLIPS) timed(field, anyGuess());
        field = timed(field, move);
      }
    }
    if (field.ending.outcome === "won") wins++;
  }

  const rows = [...times].map(([kind, all]) => {
    const sorted = all.toSorted((a, b) => a - b);
    const at = (share: number): string =>
      (sorted[Math.ceil(share * sorted.length) - 1] ?? 0).toFixed(2);
    return [kind, thousands(sorted.length), at(0.5), at(0.99), at(1)];
  });
  printTable([["CPU ms a move", "Count", "Median", "99th", "Slowest"], ...rows]);
  console.log(`\n${wins} of ${GAMES} games were won.`);
}

function reveal(cell: Cell): Move {
  return { type: "reveal", cell };
}
