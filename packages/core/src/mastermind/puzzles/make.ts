import { m } from "@pegbox/messages/mastermind-puzzle-maker";
import { createRandom, deriveSeed, type Random } from "../../random.ts";
import { ok, type Result, refuse } from "../../result.ts";
import { type Code, codeCount, palette, randomCode } from "../code.ts";
import { deduce, type Level, type Step } from "../deduction/index.ts";
import { isWinning, type Row, scoreRow } from "../row.ts";
import { type Board, sameBoard } from "../rules.ts";
import { type CodeSet, CodeSets, common, sizeOf } from "./codeSets.ts";

/** Some scored rows that exactly one code fits, and the steps that lead to it. */
export interface Puzzle {
  readonly rows: readonly Row[];
  readonly code: Code;
  readonly steps: readonly Step[];
}

const MOST_CODES = 300_000;
/** Far more than a preset needs, so only a board with no such puzzle runs out. */
const MOST_TRIES = 3000;
/** No step of a puzzle is longer than this, so each can be held in the head. */
const MOST_SENTENCES = 9;
/** Rows that take more work than this have no short solution, and are not waited for. */
const WORK = 30_000;

/** A row, and the codes that fit it. */
interface Candidate {
  readonly row: Row;
  readonly set: CodeSet;
}

/** What one try has to work with. */
interface Try {
  readonly board: Board;
  readonly sets: CodeSets;
  readonly random: Random;
  readonly code: Code;
}

let latest: { board: Board; sets: CodeSets } | undefined;

/**
 * Makes a puzzle that needs this level of reasoning and no more. What a seed yields is a format,
 * on which the ladder and the dailies rest, and it depends on which rows `deduce` can solve.
 */
export function makePuzzle(board: Board, level: Level, seed: string): Result<Puzzle> {
  const codes = codeCount(board);
  if (codes > MOST_CODES) return refuse("too-large", m.tooLarge({ codes, most: MOST_CODES }));
  if (latest === undefined || !sameBoard(latest.board, board)) {
    latest = { board, sets: new CodeSets(board) };
  }
  const random = createRandom(deriveSeed(seed, "puzzle", level));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const attempt = { ...latest, random, code: randomCode(board, random) };
    const puzzle = level === "easy" ? tryEasy(attempt) : tryTight(attempt, level);
    if (puzzle !== null) return ok(puzzle);
  }
  return refuse("no-puzzle", m.noneFound({ level }));
}

/** Rows are added until single rows settle the code, and then those not needed are taken away. */
function tryEasy({ board, random, code }: Try): Puzzle | null {
  const solve = (rows: readonly Row[]): Puzzle | null => {
    const deduction = deduce(board, rows, { level: "easy" });
    return deduction.code === null ? null : { rows, code, steps: deduction.steps };
  };
  const many = Array.from({ length: 3 * board.pegs + 2 }, () => randomCode(board, random))
    .map((guess) => scoreRow(code, guess))
    .filter((row) => !isWinning(row));
  let puzzle = solve(many);
  for (const spare of many)
    puzzle = puzzle && (solve(puzzle.rows.filter((row) => row !== spare)) ?? puzzle);
  return puzzle !== null && puzzle.rows.length <= mostRows(board) ? puzzle : null;
}

/** Rows with none to spare, kept if they need this level's kind of step and no harder one. */
function tryTight(attempt: Try, level: "medium" | "hard"): Puzzle | null {
  const { board, sets, random, code } = attempt;
  const chosen = random.shuffled(withoutSpares(sets, gather(attempt, level === "medium")));
  if (chosen.length < 2 || chosen.length > mostRows(board)) return null;
  const singles = chosen.map(({ set }) => set);
  const pairs = (): CodeSet[] =>
    singles.flatMap((set, at) => singles.slice(at + 1).map((other) => common([set, other])));
  if (sets.isSettledBy(level === "medium" ? singles : pairs())) return null;

  const rows = chosen.map(({ row }) => row);
  const { steps, code: reached } = deduce(board, rows, { level, work: WORK });
  const needed = level === "medium" ? "compare" : "suppose";
  const isFair =
    reached !== null &&
    steps.some(({ kind }) => kind === needed) &&
    steps.every(({ sentences }) => sentences.length <= MOST_SENTENCES);
  return isFair ? { rows, code, steps } : null;
}

function mostRows({ pegs, colours }: Board): number {
  return Math.max(pegs, Math.ceil(colours / 2)) + 2;
}

/** Rows that leave one code. Those that are `alike` are worth setting side by side. */
function gather({ board, sets, random, code }: Try, alike: boolean): Candidate[] {
  const chosen: Candidate[] = [];
  let left = sets.all;
  // A board where every guess but the code earns the same, as 2×2 does, may never get to one.
  for (let draws = 0; draws < 50; draws++) {
    const guess =
      alike && chosen.length > 0 && random.below(2) === 0
        ? vary(board, random.pick(chosen).row.guess, random)
        : randomCode(board, random);
    if (guess === code) continue;
    const row = scoreRow(code, guess);
    const set = sets.fitting(row);
    chosen.push({ row, set });
    left = common([left, set]);
    if (sizeOf(left) === 1) return chosen;
  }
  return [];
}

/** The guess with a peg changed. Where that would make a forbidden repeat, two change places. */
function vary(board: Board, guess: Code, random: Random): Code {
  const pegs = [...guess];
  const place = random.below(board.pegs);
  const colour = random.pick([...palette(board)].filter((other) => other !== pegs[place]));
  const twin = board.repeats ? -1 : pegs.indexOf(colour);
  return (twin === -1 ? pegs : pegs.with(twin, guess.charAt(place))).with(place, colour).join("");
}

function withoutSpares({ all }: CodeSets, candidates: readonly Candidate[]): Candidate[] {
  let kept = [...candidates];
  for (const spare of candidates) {
    const rest = kept.filter((candidate) => candidate !== spare);
    if (sizeOf(common([all, ...rest.map(({ set }) => set)])) === 1) kept = rest;
  }
  return kept;
}
