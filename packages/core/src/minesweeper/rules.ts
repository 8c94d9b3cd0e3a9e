import { ok, type Result, refuse } from "../result.ts";
import { listed, plural, quote, thousands, tidy } from "../text.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Size {
  readonly mines: number;
}

export const FIRST_CLICKS = ["opening", "safe", "any"] as const;

/** What is free of mines: the click's 3×3 where there is room, the cell itself, or nothing. */
export type FirstClick = (typeof FIRST_CLICKS)[number];

export interface Rules extends Board {
  readonly firstClick: FirstClick;
  /** The setup must then hold a layout that deduction alone clears from its start cell. */
  readonly noGuess: boolean;
}

export const LEVEL_NAMES = ["beginner", "intermediate", "expert"] as const;

export type LevelName = (typeof LEVEL_NAMES)[number];

export const LEVELS: Readonly<Record<LevelName, Board>> = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

export const SIDES = { least: 2, most: 1000 } as const;

/** A level and changes to it. With a size of its own and no level, a board has 10% mines. */
export interface RulesChoice {
  readonly level?: string | undefined;
  /** Width and height at once. */
  readonly size?: number | undefined;
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  readonly mines?: number | undefined;
  readonly firstClick?: string | undefined;
  readonly noGuess?: boolean | undefined;
}

export function makeRules(choice: RulesChoice = {}): Result<Rules> {
  const level = named("level", LEVEL_NAMES, choice.level ?? "beginner");
  if (!level.ok) return level;
  const firstClick = named("first-click rule", FIRST_CLICKS, choice.firstClick ?? "opening");
  if (!firstClick.ok) return firstClick;

  for (const side of ["size", "width", "height"] as const) {
    const length = choice[side] ?? SIDES.least;
    if (!Number.isInteger(length) || length < SIDES.least || length > SIDES.most) {
      const range = `from ${SIDES.least} to ${thousands(SIDES.most)}`;
      if (Number.isNaN(length)) return refuse("out-of-range", `Give a ${side} ${range}.`);
      return refuse("out-of-range", `The ${side} must be ${range}, not ${length}.`);
    }
  }
  const base = LEVELS[level.value];
  const width = choice.width ?? choice.size ?? base.width;
  const height = choice.height ?? choice.size ?? base.height;
  const ownSize = choice.level === undefined ? (choice.width ?? choice.height) : undefined;
  const tenth = Math.max(1, Math.round((width * height) / 10));
  const mines = choice.mines ?? ((choice.size ?? ownSize) === undefined ? base.mines : tenth);

  if (!Number.isInteger(mines) || mines < 0) {
    const range = `from 0 to ${thousands(width * height - 1)}`;
    if (Number.isNaN(mines)) return refuse("out-of-range", `Give a number of mines ${range}.`);
    return refuse("out-of-range", `The number of mines must be whole and ${range}, not ${mines}.`);
  }
  if (mines >= width * height) {
    return refuse(
      "too-many-mines",
      `A ${width}×${height} board has room for at most ${plural(width * height - 1, "mine")}, not ${thousands(mines)}.`,
    );
  }
  const noGuess = choice.noGuess ?? false;
  return ok({ width, height, mines, firstClick: firstClick.value, noGuess });
}

function named<Name extends string>(
  subject: string,
  names: readonly Name[],
  asked: string,
): Result<Name> {
  const name = names.find((known) => known === tidy(asked));
  if (name !== undefined) return ok(name);
  const known = listed(names, "or");
  return refuse("unknown-rules", `There is no ${subject} called ${quote(asked)}. Choose ${known}.`);
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

/** The level that this board amounts to. */
export function levelOf(board: Board): LevelName | undefined {
  return LEVEL_NAMES.find((name) => sameBoard(LEVELS[name], board));
}
