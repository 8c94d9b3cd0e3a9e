import { listed, plural, thousands } from "@pegbox/core";
import {
  type Board,
  type Cell,
  EXPLODED,
  type FirstClick,
  FLAG,
  HIDDEN,
  type LevelName,
  levelOf,
  MINE,
  QUESTION,
  type Rules,
  type View,
  WRONG_FLAG,
} from "@pegbox/core/minesweeper";
import { KNOWN_BOARD } from "./match.ts";

export const LEVEL_TITLES: Readonly<Record<LevelName, string>> = {
  beginner: "Beginner",
  intermediate: "Intermediate",
  expert: "Expert",
};

export const FIRST_CLICK_NOTES: Readonly<Record<FirstClick, string>> = {
  opening: "No mine lies under the first click or beside it, if the board has room.",
  safe: "No mine lies under the first click.",
  any: "The first click may be a mine.",
};

export const NO_GUESS_NOTE = "Deduction alone clears the board, if you begin at the marked cell.";

const FIRST_CLICK_FACTS: Readonly<Record<FirstClick, string>> = {
  opening: "first click opens",
  safe: "first click safe",
  any: "first click at risk",
};

export function boardFacts({ width, height, mines }: Board): string[] {
  return [`${width}×${height}`, plural(mines, "mine")];
}

export function ruleFacts(rules: Rules): string[] {
  const level = levelOf(rules);
  const cramped = rules.firstClick === "opening" && rules.mines + 9 > rules.width * rules.height;
  return [
    level === undefined ? "Custom" : LEVEL_TITLES[level],
    ...boardFacts(rules),
    rules.noGuess ? "no guessing" : FIRST_CLICK_FACTS[cramped ? "safe" : rules.firstClick],
  ];
}

/** A running timer: "0:07" or "1:01:07". */
export function formatTimer(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (count: number): string => String(count % 60).padStart(2, "0");
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

export function formatSeconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(2)} s`;
}

/** A chance in hundredths. Only a certainty is 0 or 100. */
export function percentOf(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return Math.max(1, Math.min(Math.round(chance * 100), 99));
}

export function describeChance(chance: number, exact: boolean): string {
  if (chance === 0 || chance === 1) return chance === 0 ? "surely safe" : "surely a mine";
  return `${exact ? "" : "about "}${percentOf(chance)}% chance of a mine`;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** How a finished game went. There are none while the layout is unknown. */
export function figuresOf({ ending, clock, clicks }: View): Figure[] {
  if (!ending?.layout) return [];
  const { total, cleared } = ending.threeBV;
  const part = cleared === total ? "" : `${thousands(cleared)}/`;
  return [
    { label: "Time", value: formatSeconds(clock) },
    { label: "3BV", value: part + thousands(total) },
    { label: "3BV/s", value: clock === 0 ? "–" : ((cleared * 1000) / clock).toFixed(2) },
    { label: "Clicks", value: thousands(clicks) },
    { label: "Efficiency", value: clicks === 0 ? "–" : `${Math.round((cleared * 100) / clicks)}%` },
  ];
}

const HELP_NAMES: Readonly<Record<string, string>> = {
  hint: "hints",
  odds: "the odds",
  [KNOWN_BOARD]: "a known board",
};

export function describeEnding({ ending, clock }: View, help: readonly string[]): string {
  if (ending?.outcome === "won") {
    const helps = listed(help.map((kind) => HELP_NAMES[kind] ?? kind));
    return `You won in ${formatSeconds(clock)}${helps === "" ? "!" : `, with ${helps}.`}`;
  }
  const wrong = ending?.wrongFlags.length ?? 0;
  const flags = wrong === 0 ? "" : ` ${plural(wrong, "flag was", "flags were")} wrong.`;
  return `${ending?.outcome === "lost" ? "You hit a mine, and lost." : "You gave up."}${flags}`;
}

export function describeProgress({ safeCells, revealed }: View): string {
  return `${plural(safeCells - revealed, "safe cell")} to go.`;
}

export function placeOf([row, column]: Cell): string {
  return `row ${row}, column ${column}`;
}

const SYMBOL_NAMES: Readonly<Record<string, string>> = {
  [HIDDEN]: "hidden",
  [FLAG]: "flag",
  [QUESTION]: "question mark",
  [MINE]: "mine",
  [EXPLODED]: "exploded mine",
  [WRONG_FLAG]: "wrong flag",
  0: "empty",
};

export function nameOf(symbol: string): string {
  return SYMBOL_NAMES[symbol] ?? symbol;
}

/** What the last move did, for those who cannot see the board. */
export function speakMove({ last, rows, minesLeft, ending }: View): string {
  if (!last?.cell) return "";
  const place = placeOf(last.cell);
  const [blast] = ending?.exploded ?? [];
  if (blast !== undefined) return `A mine at ${placeOf(blast)}.`;
  const left = `${plural(minesLeft, "mine")} left.`;
  if (last.type === "flag") return `Flagged ${place}. ${left}`;
  if (last.type === "question") return `Question mark on ${place}. ${left}`;
  if (last.type === "clear") return `Cleared ${place}. ${left}`;
  const shown = last.wave.map(
    (cell) => `${nameOf(rows[cell[0]]?.[cell[1]] ?? "")} at ${placeOf(cell)}`,
  );
  return last.revealed > 3
    ? `Opened ${plural(last.revealed, "cell")} from ${place}.`
    : `Revealed ${shown.join("; ")}.`;
}
