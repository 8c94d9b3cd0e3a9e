// Under strict rules a move carries what the judge decided, and playing it only checks that. So a
// record needs no solver to load, and replays the same whatever becomes of the solver.
import { m } from "@pegbox/messages/minesweeper-rules";
import { ok, type Result, refuse } from "../result.ts";
import { type Cell, indexOf } from "./cell.ts";
import { BURIED_MINE, type Ground, groundOf } from "./ground.ts";
import { boardOf } from "./layout.ts";
import type { Judgement, Ruling } from "./move.ts";
import { isHidden, type Position } from "./position.ts";
import { type Rows, sizeOf } from "./rows.ts";
import { sameBoard } from "./rules.ts";

/** Whether the move sets off a mine. Past the solver's limit it may go either way. */
const FATAL: Readonly<Record<Ruling, boolean | null>> = {
  safe: false,
  forced: false,
  needless: true,
  mine: true,
  unjudged: null,
};

/** The ground under a move that opens `cells`. Refuses a judgement that cannot be true. */
export function judgedGround(
  position: Position,
  before: Ground,
  cells: readonly Cell[],
  { ruling, layout }: Judgement,
): Result<Ground> {
  if (ruling === undefined) return refuse("no-ruling", m.noRuling());
  const ground = layout === undefined ? before : fittingGround(position, layout);
  if (ground === null) return refuse("bad-ruling", m.layoutMisfits());
  const fatal = holdsMine(position, ground, cells);
  return FATAL[ruling] === !fatal ? refuse("bad-ruling", m.wrongRuling()) : ok(ground);
}

export function holdsMine({ rows }: Position, ground: Ground, cells: readonly Cell[]): boolean {
  return cells.some((cell) => ground[indexOf(sizeOf(rows), cell)] === BURIED_MINE);
}

function fittingGround({ rows, mines }: Position, laid: Rows): Ground | null {
  const layout = { rows: laid, start: null };
  if (!sameBoard(boardOf(layout), { ...sizeOf(rows), mines })) return null;
  const ground = groundOf(layout);
  const shown = [...rows.join("")];
  return shown.every((symbol, at) => isHidden(symbol) || Number(symbol) === ground[at])
    ? ground
    : null;
}
