import {
  type Board,
  type Cell,
  EXPLODED,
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
import {
  decimal,
  type Message,
  number,
  percent as percentage,
  say,
  type Word,
} from "@pegbox/messages";
import { m, t } from "@pegbox/messages/minesweeper-board";
import { KNOWN_BOARD } from "./match.ts";
import { symbolAt } from "./screen/cells.ts";

export const LEVEL_TITLES: Readonly<Record<LevelName, string>> = {
  beginner: t.beginner(),
  intermediate: t.intermediate(),
  expert: t.expert(),
};

export const NO_GUESS_NOTE = t.noGuessNote();

function levelTitle(level: LevelName | "custom"): Message {
  return { beginner: m.beginner, intermediate: m.intermediate, expert: m.expert, custom: m.custom }[
    level
  ]();
}

function boardFacts({ width, height, mines }: Board): string[] {
  return [`${width}×${height}`, t.mines({ mines })];
}

export function ruleFacts(rules: Rules): string[] {
  const cramped = rules.firstClick === "opening" && rules.mines + 9 > rules.width * rules.height;
  return [
    say(levelTitle(levelOf(rules) ?? "custom")),
    ...boardFacts(rules),
    rules.noGuess ? t.noGuessing() : t.firstClick({ rule: cramped ? "safe" : rules.firstClick }),
    ...(rules.strict ? [t.strict()] : []),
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

function describeTime(milliseconds: number): Message {
  return m.seconds({ seconds: decimal(milliseconds / 1000, 2) });
}

/** A chance in hundredths. Only a certainty is 0 or 100. */
export function percentOf(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return Math.max(1, Math.min(Math.round(chance * 100), 99));
}

export function describeRisk(chance: number, exact: boolean): Message {
  if (chance === 0 || chance === 1) return chance === 0 ? m.surelySafe() : m.surelyMine();
  return m.risk({ exact, percent: percentOf(chance) });
}

export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** How a finished game went. There are none while the layout is unknown. */
export function figuresOf({ ending, clock, clicks }: View): Figure[] {
  if (!ending?.layout) return [];
  const { total, cleared } = ending.threeBV;
  const part = cleared === total ? "" : `${number(cleared)}/`;
  return [
    { label: t.time(), value: say(describeTime(clock)) },
    { label: t.threeBV(), value: part + number(total) },
    { label: t.threeBVRate(), value: clock === 0 ? "–" : decimal((cleared * 1000) / clock, 2) },
    { label: t.clicks(), value: number(clicks) },
    {
      label: t.efficiency(),
      value: clicks === 0 ? "–" : percentage(Math.round((cleared * 100) / clicks) / 100),
    },
  ];
}

const HELP_NAMES: Readonly<Record<string, () => Message>> = {
  hint: m.hints,
  odds: m.odds,
  autoplay: m.autoplay,
  [KNOWN_BOARD]: m.knownBoard,
};

export function describeEnding({ ending, clock, last }: View, help: readonly string[]): Message {
  if (ending?.outcome === "won") {
    const time = describeTime(clock);
    const helps = help.map((kind) => HELP_NAMES[kind]?.() ?? kind);
    return helps.length === 0 ? m.won({ time }) : m.wonWithHelp({ time, helps });
  }
  const ruling = last?.ruling;
  if (ruling === "needless" || ruling === "mine" || ruling === "unjudged") {
    return m.lostStrictly({ ruling });
  }
  const wrong = ending?.wrongFlags.length ?? 0;
  return ending?.outcome === "lost" ? m.lost({ wrong }) : m.gaveUp({ wrong });
}

export function describeProgress({ safeCells, revealed }: View): string {
  return t.progress({ cells: safeCells - revealed });
}

export function describePlace([row, column]: Cell): Message {
  return m.place({ row, column });
}

const SYMBOL_NAMES: Readonly<Record<string, () => Message>> = {
  [HIDDEN]: m.hidden,
  [FLAG]: m.flag,
  [QUESTION]: m.questionMark,
  [MINE]: m.mine,
  [EXPLODED]: m.explodedMine,
  [WRONG_FLAG]: m.wrongFlag,
  0: m.empty,
};

export function describeSymbol(symbol: string): Word {
  return SYMBOL_NAMES[symbol]?.() ?? symbol;
}

/** What the last move did. Null before the first, and after giving up. */
export function describeMove({ last, rows, minesLeft: mines, ending }: View): Message | null {
  if (!last?.cell) return null;
  const place = describePlace(last.cell);
  const [blast] = ending?.exploded ?? [];
  if (blast !== undefined) return m.exploded({ place: describePlace(blast) });
  if (last.type === "flag" || last.type === "question" || last.type === "clear") {
    return m.marked({ mark: last.type, place, mines });
  }
  if (last.revealed > 3) return m.opened({ cells: last.revealed, place });
  const [first = "", second = "", third = ""] = last.wave.map((cell) =>
    m.symbolAt({ symbol: describeSymbol(symbolAt(rows, cell)), place: describePlace(cell) }),
  );
  return m.revealed({ cells: last.revealed, first, second, third });
}

/** The last move in words, for those who cannot see the board. */
export function speakMove(view: View): string {
  return say(describeMove(view) ?? "");
}
