import { nextMoves } from "@pegbox/ai/minesweeper";
import { review } from "@pegbox/ai/minesweeper/review";
import { createRandom, unwrap } from "@pegbox/core";
import {
  BURIED_MINE,
  cellAt,
  type Field,
  HIDDEN,
  type Move,
  makeRules,
  minesweeper,
} from "@pegbox/core/minesweeper";
import { type Replay, replayOf } from "@pegbox/core/minesweeper/replay";
import { median, printTable } from "./support/measure.ts";

const GAMES = 20;

/** Each with the share of its moves that it makes blindly. */
const PLAYERS = [
  ["the computer", 0],
  ["one move in ten blind", 0.1],
  ["every move blind", 1],
] as const;

/** CPU time to review won expert games. */
export default async function reviews(): Promise<void> {
  const table = [["Milliseconds a game", "Moves", "Guesses", "Needless", "Median", "Worst"]];
  for (const [name, blindness] of PLAYERS) {
    const games = Array.from({ length: GAMES }, (_, game) => luckyGame(`bench ${game}`, blindness));
    const measured = games.map((replay) => {
      const before = process.cpuUsage();
      const { guesses, needlessGuesses } = review(replay);
      const { user, system } = process.cpuUsage(before);
      return [replay.moves.length, guesses, needlessGuesses, (user + system) / 1000];
    });
    const column = (at: number): number[] => measured.map((row) => row[at] ?? 0);
    const figures = [...[0, 1, 2, 3].map((at) => median(column(at))), Math.max(...column(3))];
    table.push([name, ...figures.map((figure) => figure.toFixed(0))]);
  }
  printTable(table);
}

/** A game that is always won: a blind move, or one that would lose, opens any cell with no mine. */
function luckyGame(seed: string, blindness: number): Replay {
  const rules = unwrap(makeRules({ level: "expert" }));
  const random = createRandom(seed);
  const moves: Move[] = [];
  let planned: Move[] = [];
  let field = minesweeper.start(rules, { seed });

  function blindMove({ rows, ground }: Field): Move {
    const free = [...rows.join("")].flatMap((symbol, index) =>
      symbol === HIDDEN && ground?.[index] !== BURIED_MINE ? [index] : [],
    );
    return { type: "reveal", cell: cellAt(rules, free[random.below(free.length)] as number) };
  }

  function plannedMove(): Move {
    if (planned.length === 0) planned = nextMoves(minesweeper.view(field, 0));
    return planned.shift() as Move;
  }

  while (field.ending === null) {
    let move = random.below(100) < 100 * blindness ? blindMove(field) : plannedMove();
    let played = minesweeper.play(field, 0, move);
    if (played.ok && played.value.ending?.outcome === "lost") {
      move = blindMove(field);
      played = minesweeper.play(field, 0, move);
    }
    if (!played.ok) continue;
    moves.push(move);
    field = played.value;
  }
  const made = moves.map((move) => ({ seat: 0, at: 0, move }));
  return unwrap(replayOf({ rules, setup: { seed }, seats: [{ name: "" }], moves: made }));
}
