import type { Level } from "@pegbox/core/mastermind/deduction";
import { DAY_MS, dayNumber, localDate } from "../../../frame/history/date.ts";
import { type Progress, raiseGrade, readProgress } from "../../../frame/progress.ts";
import type { Store } from "../../../frame/store.ts";
import { keyOf, LADDER, type PuzzleChoice, recipeOf } from "./choice.ts";
import { recallRandom } from "./saved.ts";

/** By grade. */
const STANDINGS = ["open", "helped", "unaided"] as const;
const DAYS_LISTED = 7;

/** `unaided` is with no hint and no wrong answer. */
export type Standing = (typeof STANDINGS)[number];

export const STANDING_MARKS: Readonly<Record<Standing, string>> = {
  open: "",
  helped: "✓",
  unaided: "★",
};

type Rung = Extract<PuzzleChoice, { type: "rung" }>;
type Daily = Extract<PuzzleChoice, { type: "daily" }>;

export interface Listed<Choice extends PuzzleChoice = PuzzleChoice> {
  readonly choice: Choice;
  readonly level: Level;
  readonly standing: Standing;
}

/** What the list of puzzles shows. */
export interface Overview {
  readonly rungs: readonly Listed<Rung>[];
  readonly solved: number;
  /** The lowest rung that is not solved. */
  readonly next: Listed<Rung> | undefined;
  /** Today's first, and then back through the week. */
  readonly dailies: readonly Listed<Daily>[];
  /** A random puzzle that was left unsolved. */
  readonly unfinished: PuzzleChoice | null;
}

export async function loadOverview(store: Store, today: string = localDate()): Promise<Overview> {
  const ladder = LADDER.map((_, index) => ({ type: "rung", rung: index + 1 }) as const);
  const days = Array.from({ length: DAYS_LISTED }, (_, back) => {
    const date = new Date((dayNumber(today) - back) * DAY_MS).toISOString().slice(0, 10);
    return { type: "daily", date } as const;
  });
  const progress = await progressOf(store, [...ladder, ...days]);
  const list = <Choice extends PuzzleChoice>(choice: Choice): Listed<Choice> => ({
    choice,
    level: recipeOf(choice).level,
    standing: standingIn(progress, choice),
  });
  const rungs = ladder.map(list);
  return {
    rungs,
    solved: rungs.filter(({ standing }) => standing !== "open").length,
    next: rungs.find(({ standing }) => standing === "open"),
    dailies: days.map(list),
    unfinished: await recallRandom(store),
  };
}

export async function standingOf(store: Store, choice: PuzzleChoice): Promise<Standing> {
  return standingIn(await progressOf(store, [choice]), choice);
}

export async function noteSolved(
  store: Store,
  choice: PuzzleChoice,
  standing: Standing,
): Promise<void> {
  if (choice.type !== "random") await raiseGrade(store, keyOf(choice), STANDINGS.indexOf(standing));
}

/** Puzzles can be played without a store that works. */
function progressOf(store: Store, choices: readonly PuzzleChoice[]): Promise<Progress> {
  return readProgress(store, choices.map(keyOf)).catch(() => ({}));
}

function standingIn(progress: Progress, choice: PuzzleChoice): Standing {
  return STANDINGS[progress[keyOf(choice)] ?? 0] ?? "unaided";
}
