import { ok, type Result, refuse } from "@pegbox/core";
import { type Board, PRESETS, palette } from "@pegbox/core/mastermind";
import type { Level } from "@pegbox/core/mastermind/deduction";
import type { Message } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/mastermind-puzzles";
import { dayNumber, localDate } from "../../../frame/history/date.ts";
import { parseDate } from "../../../frame/history/parseDate.ts";

/** All that the maker needs. */
export interface Recipe {
  readonly board: Board;
  readonly level: Level;
  readonly seed: string;
}

/** Which puzzle. Rungs count from 1. */
export type PuzzleChoice =
  | { readonly type: "rung"; readonly rung: number }
  | { readonly type: "daily"; readonly date: string }
  | ({ readonly type: "random" } & Recipe);

const { original, classic, super: large, "bulls-and-cows": bulls } = PRESETS;
const RUNGS_A_BOARD = 4;

// Progress is kept by rung and by date, so these two tables may grow but never change.
const LADDER_BOARDS: readonly (readonly [Level, readonly Board[]])[] = [
  [
    "easy",
    [{ ...original, pegs: 3, colours: 4 }, { ...original, pegs: 3, colours: 6 }, original, classic],
  ],
  ["medium", [{ ...bulls, pegs: 3 }, original, classic, bulls]],
  ["hard", [original, classic, bulls, large]],
];
/** From Monday. */
const DAILY_LEVELS = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"] as const;

export const LADDER: readonly Recipe[] = LADDER_BOARDS.flatMap(([level, boards]) =>
  boards.flatMap((board) => Array.from({ length: RUNGS_A_BOARD }, () => ({ board, level }))),
).map((rung, index) => ({ ...rung, seed: `rung ${index + 1}` }));

export function chooseRung(rung: number): Result<PuzzleChoice> {
  return LADDER[rung - 1] === undefined
    ? refuse("no-such-rung", m.noSuchRung({ rungs: LADDER.length }))
    : ok({ type: "rung", rung });
}

/** Today's, unless a date is typed. */
export function chooseDaily(typed: string = localDate()): Result<PuzzleChoice> {
  const date = parseDate(typed);
  return date.ok ? ok({ type: "daily", date: date.value }) : date;
}

export function recipeOf(choice: PuzzleChoice): Recipe {
  if (choice.type === "random") return choice;
  if (choice.type === "rung") return LADDER[choice.rung - 1] as Recipe;
  // Day 0 was a Thursday.
  const level = DAILY_LEVELS.at((dayNumber(choice.date) + 3) % 7) ?? "medium";
  return { board: original, level, seed: `daily ${choice.date}` };
}

/** Its name in the store. Random puzzles share one, so only the latest is kept. */
export function keyOf(choice: PuzzleChoice | { readonly type: "random" }): string {
  if (choice.type === "random") return "mastermind-random";
  return `mastermind-${choice.type}-${choice.type === "rung" ? choice.rung : choice.date}`;
}

/** The next rung, or another of the same kind. Null after a daily and at the top of the ladder. */
export function choiceAfter(choice: PuzzleChoice, nextSeed: () => string): PuzzleChoice | null {
  if (choice.type === "random") return { ...choice, seed: nextSeed() };
  return choice.type === "rung" && choice.rung < LADDER.length
    ? { type: "rung", rung: choice.rung + 1 }
    : null;
}

export function puzzleTitle(choice: PuzzleChoice): string {
  if (choice.type === "rung") return t.rungTitle({ rung: choice.rung, rungs: LADDER.length });
  return choice.type === "daily" ? t.dailyTitle(choice) : t.randomTitle({ level: choice.level });
}

/** "Easy · 4 pegs, 8 colours, no repeats" */
export function factsOf(choice: PuzzleChoice): Message {
  const { board, level } = recipeOf(choice);
  return m.facts({ level: m.level({ level }), board: describeBoard(board, palette(board)) });
}

/** "4 pegs, 8 colours, no repeats", given how its colours are written. */
export function describeBoard({ pegs, colours, repeats }: Board, symbols: string): string {
  const digits = [...symbols].filter((symbol) => /\d/.test(symbol)).sort();
  const [first = "", last = ""] = [digits[0], digits.at(-1)];
  return t.board({ digits: digits.length > 0, pegs, colours, repeats, first, last });
}
