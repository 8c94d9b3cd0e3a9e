// A stand-in for the player. In a position that it knows, it repeats one of their guesses as often
// as they do. Elsewhere it follows their routine, or else guesses a possible code to their taste.
// A rehearsal plays it against every code at once, by splitting the codes on each guess.
import type { Random } from "@pegbox/core";
import { type Board, type Code, codeCount, formatRow, randomCode } from "@pegbox/core/mastermind";
import { type Habits, stageOf, type Visited } from "../habits.ts";
import { type Listing, listingOf, wholeBoard } from "./listing.ts";
import { learnTaste, type Taste } from "./taste.ts";

/** On a board with more codes than this, a sample stands for them. */
const MOST_LISTED = 33_000;
const SAMPLE = 6000;
/** Games in all the rehearsals together, which take up to about half a second. */
const MOST_GAMES = 800_000;
const MOST_REHEARSALS = 100;

export class PlayerModel {
  /** The codes that it plays against, each once. */
  readonly codes: readonly Code[];
  readonly taste: Taste;
  private readonly habits: Habits;
  private readonly random: Random;
  private readonly listing: Listing;
  private readonly guessIndexes: ReadonlyMap<Code, number>;

  constructor(board: Board, habits: Habits, random: Random) {
    this.habits = habits;
    this.random = random;
    this.codes =
      codeCount(board) <= MOST_LISTED
        ? wholeBoard(board).codes
        : [...new Set(Array.from({ length: SAMPLE }, () => randomCode(board, random)))];
    const guesses = new Set(habits.games.flatMap(({ rows }) => rows.map((row) => row.guess)));
    this.listing = listingOf(board, [...this.codes, ...guesses]);
    this.guessIndexes = new Map([...guesses].map((guess, at) => [guess, this.codes.length + at]));
    this.taste = learnTaste(board, habits.games, this.listing, this.codes.length);
  }

  /** How many guesses it takes on average to find each of its codes. */
  expectedGuesses(): Float64Array {
    const totals = new Float64Array(this.codes.length);
    const all = this.listing.indexes.slice(0, this.codes.length);
    const rehearsals = Math.min(MOST_REHEARSALS, Math.floor(MOST_GAMES / all.length));
    for (let done = 0; done < rehearsals; done++) {
      this.rehearse(all, 0, this.habits.start, true, totals);
    }
    return totals.map((total) => total / rehearsals);
  }

  private rehearse(
    codes: readonly number[],
    turn: number,
    visited: Visited | undefined,
    inRoutine: boolean,
    totals: Float64Array,
  ): void {
    const { scorer, codes: names } = this.listing;
    const routine = inRoutine ? this.habits.routine[turn] : undefined;
    if (visited === undefined && routine === undefined && codes.length <= 2) {
      const appeal = this.appealOf(codes);
      for (const code of codes) totals[code]! += turn + 2 - this.taste.appeal[code]! / appeal;
      return;
    }
    const chosen = this.choose(codes, turn, visited, routine);
    const guess = names[chosen]!;
    for (const [reply, part] of scorer.split(codes, chosen)) {
      if (reply === scorer.win) totals[part[0]!]! += turn + 1;
      else {
        const next = visited?.next.get(formatRow({ guess, feedback: scorer.feedbackOf(reply) }));
        this.rehearse(part, turn + 1, next, guess === routine, totals);
      }
    }
  }

  private choose(
    codes: readonly number[],
    turn: number,
    visited: Visited | undefined,
    routine: Code | undefined,
  ): number {
    const { random, habits, guessIndexes, taste } = this;
    if (visited !== undefined && random.fraction() < habits.steadiness[stageOf(turn)]!) {
      return guessIndexes.get(random.pick(visited.guesses))!;
    }
    if (visited === undefined && routine !== undefined) return guessIndexes.get(routine)!;
    let left = random.fraction() * this.appealOf(codes);
    for (const code of codes) {
      left -= taste.appeal[code]!;
      if (left < 0) return code;
    }
    return codes[0]!;
  }

  private appealOf(codes: readonly number[]): number {
    let sum = 0;
    for (const code of codes) sum += this.taste.appeal[code]!;
    return sum;
  }
}
