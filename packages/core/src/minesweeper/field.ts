import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-rules";
import { ok, type Refusal, type Result, refuse } from "../result.ts";
import { type Cell, cellAt, checkCell, indexOf, neighboursOf, sameCell } from "./cell.ts";
import { type Ending, endingOf } from "./ending.ts";
import { BURIED_MINE, flood, type Ground, groundOf, seededGround } from "./ground.ts";
import { boardOf, type Layout } from "./layout.ts";
import { isOpening, type Move, type OpeningMove, type Ruling } from "./move.ts";
import { FLAG, HIDDEN, isHidden, QUESTION } from "./position.ts";
import type { Rows } from "./rows.ts";
import { type FirstClick, type Rules, sameBoard } from "./rules.ts";
import { judgedGround } from "./ruling.ts";

export interface Setup {
  readonly seed: string;
  /** A no-guess, imported or retried board. Without one, the first reveal lays the mines. */
  readonly layout?: Layout | undefined;
}

/** A move and what it did. */
export interface LastMove {
  readonly type: Move["type"];
  readonly cell: Cell | null;
  /** How many safe cells it revealed. */
  readonly revealed: number;
  /** The first `LONGEST_WAVE` of them, in the order in which the opening spread. */
  readonly wave: readonly Cell[];
  /** Autoplay made it. */
  readonly auto?: boolean | undefined;
  readonly ruling?: Ruling | undefined;
}

/** @internal */
export const LONGEST_WAVE = 2048;

/** One player's board. Each move makes a new one, which shares the rows that did not change. */
export interface Field {
  readonly rules: Rules;
  readonly seed: string;
  readonly firstClick: FirstClick;
  readonly start: Cell | null;
  /** Why the setup cannot be played under these rules. */
  readonly fault: Refusal | null;
  /** Under strict rules it is only one of the layouts that fit, until the game is over. */
  readonly ground: Ground | null;
  readonly rows: Rows;
  readonly revealed: number;
  readonly flags: number;
  readonly clicks: number;
  readonly clock: number;
  readonly last: LastMove | null;
  readonly ending: Ending | null;
}

/** @internal */
export function newField(rules: Rules, { seed, layout }: Setup): Field {
  const fault = faultOf(rules, layout);
  const fixed = fault === null ? layout : undefined;
  return {
    rules,
    seed,
    firstClick: layout === undefined ? rules.firstClick : "any",
    start: fixed?.start ?? null,
    fault,
    ground: fixed === undefined ? null : groundOf(fixed),
    rows: new Array<string>(rules.height).fill(HIDDEN.repeat(rules.width)),
    revealed: 0,
    flags: 0,
    clicks: 0,
    clock: 0,
    last: null,
    ending: null,
  };
}

function faultOf(rules: Rules, layout: Layout | undefined): Refusal | null {
  if (layout !== undefined && !sameBoard(boardOf(layout), rules)) {
    return refuse("bad-setup", m.wrongLayout()).error;
  }
  if (rules.strict && !rules.noGuess && layout !== undefined) {
    return refuse("bad-setup", m.fixedLayout()).error;
  }
  return rules.noGuess && !layout?.start ? refuse("bad-setup", m.noStart()).error : null;
}

/** @internal */
export function playField(before: Field, move: Move): Result<Field> {
  if (before.fault !== null) return { ok: false, error: before.fault };
  if (before.ending !== null) return refuse("over", m.over());
  const clock = Math.max(before.clock, move.clock ?? 0);
  const clicks = before.clicks + (move.wasted ?? 0);
  if (move.type === "resign") {
    const last = { type: move.type, cell: null, revealed: 0, wave: [] };
    const ending = endingOf(before, "resigned", before.rows, []);
    return ok({ ...before, clock, clicks, last, ending });
  }
  const cell = checkCell(before.rules, move.cell);
  if (!cell.ok) return cell;
  const last = { type: move.type, cell: move.cell, revealed: 0, wave: [], auto: move.auto };
  const moved = { ...before, clock, last, clicks: clicks + 1 };
  if (isOpening(move)) return playOpening(moved, move);
  if (move.type === "flag") return mark(moved, move.cell, FLAG, m.hasFlag());
  return move.type === "question"
    ? mark(moved, move.cell, QUESTION, m.hasQuestion())
    : mark(moved, move.cell, HIDDEN, m.hasNoMark());
}

type Moved = Field & { readonly last: LastMove };

const ALREADY_REVEALED = refuse("revealed", m.revealed());

function symbolAt({ rows }: Field, [row, column]: Cell): string | undefined {
  return rows[row]?.[column];
}

function mark(field: Field, cell: Cell, symbol: string, needless: Message): Result<Field> {
  const old = symbolAt(field, cell);
  if (!isHidden(old)) return ALREADY_REVEALED;
  if (old === symbol) return refuse("no-change", needless);
  const [row, column] = cell;
  const cells = field.rows[row] as string;
  return ok({
    ...field,
    rows: field.rows.with(row, [cells.slice(0, column), symbol, cells.slice(column + 1)].join("")),
    flags: field.flags + Number(symbol === FLAG) - Number(old === FLAG),
  });
}

function playOpening(field: Moved, move: OpeningMove): Result<Field> {
  const cells = cellsToOpen(field, move);
  if (!cells.ok) return cells;
  const { rules, rows, start } = field;
  const ground = field.ground ?? seededGround(rules, field.seed, move.cell);
  if (!rules.strict) return ok(open(field, ground, cells.value));
  if (field.revealed === 0) {
    // Anywhere else, luck would decide the first click.
    const strays = start !== null && !sameCell(start, move.cell);
    return strays ? refuse("not-start", m.notStart()) : ok(open(field, ground, cells.value));
  }
  const judged = judgedGround({ rows, mines: rules.mines }, ground, cells.value, move);
  if (!judged.ok) return judged;
  const last = { ...field.last, ruling: move.ruling };
  return ok(open({ ...field, last }, judged.value, cells.value));
}

/** The hidden cells that a move opens by itself, before any opening spreads. */
export function cellsToOpen(field: Field, { type, cell }: OpeningMove): Result<Cell[]> {
  const symbol = symbolAt(field, cell);
  if (type === "reveal") {
    if (!isHidden(symbol)) return ALREADY_REVEALED;
    return symbol === FLAG ? refuse("flagged", m.flagged()) : ok([cell]);
  }
  if (isHidden(symbol)) return refuse("hidden", m.chordOnHidden());
  const hidden = neighboursOf(field.rules, cell).filter((near) => isHidden(symbolAt(field, near)));
  const unflagged = hidden.filter((near) => symbolAt(field, near) !== FLAG);
  const flags = hidden.length - unflagged.length;
  if (unflagged.length === 0) return refuse("no-change", m.nothingToChord());
  if (flags !== Number(symbol)) {
    return refuse("wrong-flags", m.wrongFlags({ needed: Number(symbol), flags }));
  }
  return ok(unflagged);
}

/** An opening sweeps away the marks in its path, which its zeros have shown to be wrong. */
function open(field: Moved, ground: Ground, cells: readonly Cell[]): Field {
  const { rules } = field;
  const { width } = rules;
  const redrawn = new Map<number, Redraft>();
  let { flags } = field;

  function claim(index: number): boolean {
    const [row, column] = [Math.floor(index / width), index % width];
    const symbol = field.rows[row]?.[column];
    if (!isHidden(symbol)) return false;
    const draft = redrawn.get(row) ?? { shown: new Uint8Array(width), from: column, to: column };
    if (draft.shown[column] === 1) return false;
    draft.shown[column] = 1;
    draft.from = Math.min(draft.from, column);
    draft.to = Math.max(draft.to, column);
    redrawn.set(row, draft);
    if (symbol === FLAG) flags--;
    return true;
  }

  const exploded = cells.filter((cell) => ground[indexOf(rules, cell)] === BURIED_MINE);
  const safe = cells.filter((cell) => !exploded.includes(cell)).map((cell) => indexOf(rules, cell));
  const shown = flood(rules, ground, safe, claim);
  const rows = field.rows.slice();
  for (const [row, draft] of redrawn) {
    rows[row] = redraw(rows[row] as string, draft, ground.subarray(row * width));
  }
  const wave = shown.slice(0, LONGEST_WAVE).map((index) => cellAt(rules, index));
  const revealed = field.revealed + shown.length;
  const last = { ...field.last, revealed: shown.length, wave };
  const after = { ...field, ground, rows, flags, revealed, last };

  if (exploded.length > 0) {
    return { ...after, ending: endingOf(after, "lost", field.rows, exploded) };
  }
  if (revealed + rules.mines < ground.length) return after;
  const won = { ...after, rows: rows.map((row) => row.replace(/[.?]/g, FLAG)), flags: rules.mines };
  return { ...won, ending: endingOf(won, "won", field.rows, []) };
}

/** The cells of one row that a move reveals, all of them in the columns `from` to `to`. */
interface Redraft {
  readonly shown: Uint8Array;
  from: number;
  to: number;
}

function redraw(row: string, { shown, from, to }: Redraft, numbers: Uint8Array): string {
  const parts = [row.slice(0, from)];
  for (let column = from; column <= to; column++) {
    parts.push(shown[column] === 1 ? String(numbers[column]) : row.charAt(column));
  }
  parts.push(row.slice(to + 1));
  return parts.join("");
}
