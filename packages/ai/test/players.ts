import { createRandom, type Random } from "@pegbox/core";
import {
  allCodes,
  type Board,
  type Code,
  fitsRow,
  palette,
  type Row,
  randomCode,
  scoreRow,
} from "@pegbox/core/mastermind";
import { cunningCodes } from "../src/mastermind/cunning.ts";
import type { PastGame } from "../src/mastermind/index.ts";

/** Chooses among the codes that are still possible, which come in colour order. */
type Breaker = (possible: readonly Code[], turn: number) => Code;

/** Kinds of simulated player. Each call makes a new one, with private habits of its own. */
export const PLAYERS = {
  "private order"(board: Board, random: Random): Breaker {
    const rank = new Map(random.shuffled(allCodes(board)).map((code, index) => [code, index]));
    return (possible) => least(possible, (code) => rank.get(code)!);
  },
  "private alphabet"(board: Board, random: Random): Breaker {
    const order = random.shuffled([...palette(board)]);
    return (possible) =>
      least(possible, (code) => [...code].reduce((rank, peg) => rank * 10 + order.indexOf(peg), 0));
  },
  "fixed opening"(board: Board, random: Random): Breaker {
    const opening = randomCode(board, random);
    return (possible, turn) => (turn === 0 ? opening : random.pick(possible));
  },
  "favourite colours"(board: Board, random: Random): Breaker {
    const favourites = random.shuffled([...palette(board)]).slice(0, 3);
    const appeal = (code: Code): number =>
      4 ** [...code].filter((peg) => favourites.includes(peg)).length;
    // The first of these exponential clocks to ring is a draw in proportion to appeal.
    return (possible) => least(possible, (code) => -Math.log(1 - random.fraction()) / appeal(code));
  },
  random(_board: Board, random: Random): Breaker {
    return (possible) => random.pick(possible);
  },
};

function least(codes: readonly Code[], cost: (code: Code) => number): Code {
  const costs = codes.map(cost);
  return codes[costs.indexOf(Math.min(...costs))]!;
}

export function playGame(board: Board, breaker: Breaker, code: Code): PastGame {
  const rows: Row[] = [];
  for (let possible = allCodes(board); rows.at(-1)?.guess !== code; ) {
    const row = scoreRow(code, breaker(possible, rows.length));
    rows.push(row);
    possible = possible.filter((other) => fitsRow(other, row));
  }
  return { code, rows };
}

export function meetCunning(
  board: Board,
  breaker: Breaker,
  games: number,
  seed: string,
): PastGame[] {
  const random = createRandom(seed);
  const past: PastGame[] = [];
  while (past.length < games) {
    past.push(playGame(board, breaker, random.pick(cunningCodes(board, past, random))));
  }
  return past;
}

/** One new player's mean guesses against a fair setter, and in games 21–60 against a cunning one. */
export function compareSetters(
  board: Board,
  kind: keyof typeof PLAYERS,
  seed: string,
): { fair: number; cunning: number } {
  const random = createRandom(`${kind} ${seed}`);
  const breaker = PLAYERS[kind](board, random);
  const length = (games: readonly PastGame[]): number => mean(games.map(({ rows }) => rows.length));
  const fair = Array.from({ length: 200 }, () =>
    playGame(board, breaker, randomCode(board, random)),
  );
  return { fair: length(fair), cunning: length(meetCunning(board, breaker, 60, seed).slice(20)) };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
