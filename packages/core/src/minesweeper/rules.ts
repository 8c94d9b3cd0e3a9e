import { m, t } from "@pegbox/messages/minesweeper-options";
import { t as shared } from "@pegbox/messages/options";
import { type GameOptions, resolveRules } from "../options.ts";
import { ok, type Result, refuse } from "../result.ts";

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
  /** A needless guess always loses, and a forced one never does. Checked rules omit it if false. */
  readonly strict?: boolean;
}

export const LEVEL_NAMES = ["beginner", "intermediate", "expert"] as const;

export type LevelName = (typeof LEVEL_NAMES)[number];

export const LEVELS: Readonly<Record<LevelName, Board>> = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

export const SIDES = { least: 2, most: 1000 } as const;

/** The most cells of a strict board, on which every move is put to the solver. */
const MOST_STRICT_CELLS = 10_000;

export const OPTIONS: GameOptions<Rules> = {
  presets: {
    name: "level",
    kind: "name",
    values: LEVEL_NAMES,
    default: "beginner",
    rules: LEVELS,
    flag: { help: shared.namesHelp },
    label: t.level,
    title: t.levelTitle,
    about: t.levelAbout,
    unknown: m.levelUnknown,
  },
  shorthands: {
    size: {
      kind: "number",
      range: SIDES,
      default: LEVELS.beginner.width,
      flag: { help: t.sizeHelp },
      outOfRange: m.sizeRange,
    },
  },
  rules: {
    width: {
      kind: "number",
      range: SIDES,
      default: LEVELS.beginner.width,
      flag: { help: t.widthHelp },
      words: { label: t.width, about: t.sideAbout },
      outOfRange: m.widthRange,
    },
    height: {
      kind: "number",
      range: SIDES,
      default: LEVELS.beginner.height,
      flag: { help: t.heightHelp },
      words: { label: t.height, about: t.sideAbout },
      outOfRange: m.heightRange,
    },
    mines: {
      kind: "number",
      range: ({ width, height }) => ({ least: 0, most: (width * height || 1) - 1 }),
      default: LEVELS.beginner.mines,
      flag: { help: t.minesHelp },
      words: { label: t.mines },
      outOfRange: m.minesRange,
      tooLarge: ({ width, height, most, value }) =>
        refuse("too-many-mines", m.tooManyMines({ width, height, most, value })),
    },
    firstClick: {
      kind: "name",
      values: FIRST_CLICKS,
      default: "opening",
      applies: ({ noGuess }) => !noGuess,
      flag: { argument: "rule", help: shared.namesHelp },
      words: { label: t.firstClick, value: t.firstClickValue, about: firstClickAbout },
      longWords: {
        label: t.firstClickLong,
        value: t.firstClickLongValue,
        about: firstClickAbout,
      },
      unknown: m.firstClickUnknown,
    },
    noGuess: {
      kind: "switch",
      default: false,
      flag: { help: t.noGuessHelp },
      words: { label: t.noGuess, value: t.noGuessValue, about: t.noGuessAbout },
      longWords: { label: t.noGuessLong, about: t.noGuessAbout },
    },
    strict: {
      kind: "switch",
      default: false,
      flag: { help: t.strictHelp },
      words: { label: t.strict, about: t.strictAbout },
      longWords: { label: t.strictLong, about: t.strictAbout },
    },
  },
  implied(asked: RulesChoice, level) {
    const ownSize = asked.level === undefined ? (asked.width ?? asked.height) : undefined;
    if ((asked.size ?? ownSize) === undefined) return {};
    const width = asked.width ?? asked.size ?? level.width;
    const height = asked.height ?? asked.size ?? level.height;
    return { width, height, mines: Math.max(1, Math.round((width * height) / 10)) };
  },
  finish({ strict, ...rules }) {
    if (!strict) return ok(rules);
    const { width, height, firstClick } = rules;
    if (width * height > MOST_STRICT_CELLS) {
      return refuse("too-large", m.strictTooLarge({ width, height, most: MOST_STRICT_CELLS }));
    }
    return ok({ ...rules, firstClick: firstClick === "any" ? "safe" : firstClick, strict });
  },
};

function firstClickAbout(rules: Rules): string {
  return rules.strict && rules.firstClick === "any" ? t.strictFirst() : t.firstClickAbout(rules);
}

/** A level and changes to it. With a size of its own and no level, a board has 10% mines. */
export type RulesChoice = {
  readonly level?: string | undefined;
  /** Width and height at once. */
  readonly size?: number | undefined;
  readonly firstClick?: string | undefined;
} & { readonly [Rule in Exclude<keyof Rules, "firstClick">]?: Rules[Rule] | undefined };

/** Checked rules from a level and changes to it. */
export function makeRules(choice: RulesChoice = {}): Result<Rules> {
  return resolveRules(OPTIONS, choice);
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

/** The level that this board amounts to. */
export function levelOf(board: Board): LevelName | undefined {
  return LEVEL_NAMES.find((name) => sameBoard(LEVELS[name], board));
}
