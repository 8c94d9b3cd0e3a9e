import type { Cell, Size } from "@pegbox/core/minesweeper";
import { MINE } from "@pegbox/core/minesweeper";
import type { ChalkInstance } from "chalk";
import { centre, spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS } from "../../../frame/screen/theme.ts";
import { MARKS, signLineOf } from "./tiles.ts";
import { EDGE, type Fit } from "./viewport.ts";

const RICH = COLOURS === "rich";

/** The ways to write on the frame. */
interface Paints {
  readonly plain: ChalkInstance;
  readonly bright: ChalkInstance;
}

const WOOD: Paints = {
  plain: RICH ? brush([223], [94]) : brush(null).dim,
  bright: RICH ? brush([231], [94]).bold : brush(null).bold,
};
const GOLD: Paints = {
  plain: RICH ? brush([52], [178]) : brush([178, "yellow"]).inverse,
  bright: RICH ? brush([16], [178]).bold : brush([178, "yellow"]).inverse.bold,
};
const READOUT = RICH ? brush([222], [234]).bold : brush(null).bold.inverse;
const COVER = brush([231], [23]).bold;
const STARS = MARKS[MINE] === MINE ? "\\o/" : "★ ★ ★";

/** What a frame holds. */
export interface Framed {
  readonly size: Size;
  readonly cursor: Cell;
  readonly won: boolean;
  /** The top line: the counter at its left, a face, and a readout at its right. */
  readonly mines: number | string;
  readonly face: string;
  readonly readout: string;
  /** The word on a lid over the cells, if there is one. */
  readonly lid: string | null;
  /** The painted lines of a row's cells. */
  linesOf(row: number): readonly string[];
}

/** The part of a board in sight from `corner`, in a frame that holds the counter and the axes. */
export function drawFrame(framed: Framed, fit: Fit, [top, left]: Cell): string[] {
  const { size, cursor, lid } = framed;
  const paints = framed.won ? GOLD : WOOD;
  const inside = fit.columns * fit.tile.width;
  const margin = spaces(fit.width - fit.gutter - inside - 1);
  const cover = (text: string): string => COVER(centre(inside >= text.length ? text : "", inside));
  const bare = (middle: string): string =>
    paints.plain(spaces(fit.gutter)) + middle + paints.plain(`${margin} `);
  const lines: string[] = [];

  for (let row = top; row < top + fit.rows; row++) {
    const cells = framed.linesOf(row);
    const midway = row === top + (fit.rows >> 1);
    const arrow = (more: boolean, sign: string): string =>
      more && midway ? paints.bright(sign) : paints.plain(" ");
    for (let line = 0; line < fit.tile.height; line++) {
      const labelled = line === signLineOf(fit.tile);
      const middle = lid === null ? (cells[line] ?? "") : cover(midway && labelled ? lid : "");
      lines.push(
        labelled
          ? arrow(left > 0, "◂") +
              (row === cursor[0] ? paints.bright : paints.plain)(
                `${row} `.padStart(fit.gutter - 1),
              ) +
              middle +
              paints.plain(margin) +
              arrow(left + fit.columns < size.width, "▸")
          : bare(middle),
      );
    }
  }
  return [
    drawDashboard(framed, fit, paints, top > 0),
    ...lines,
    paints.plain(axisOf(fit, left, top + fit.rows < size.height)),
  ];
}

/** The cell at a place in what `drawFrame` drew, or null on the frame itself. */
export function cellUnder(
  fit: Fit,
  corner: Cell,
  { x, y }: Record<"x" | "y", number>,
): Cell | null {
  const row = Math.floor((y - 1) / fit.tile.height);
  const column = Math.floor((x - fit.gutter) / fit.tile.width);
  const inside = row >= 0 && row < fit.rows && column >= 0 && column < fit.columns;
  return inside ? [corner[0] + row, corner[1] + column] : null;
}

function drawDashboard(framed: Framed, fit: Fit, paints: Paints, above: boolean): string {
  const mines = ` ${MARKS[MINE]} ${framed.mines} `;
  const readout = ` ${framed.readout} `;
  const between = fit.width - 2 * EDGE - mines.length - readout.length;
  const cheered = `${STARS}  ${framed.face}  ${STARS}`;
  const face = framed.won && cheered.length + 4 <= between ? cheered : framed.face;
  const before = (fit.width >> 1) - (face.length >> 1) - EDGE - mines.length;
  return (
    paints.bright(above ? " ▴" : "  ") +
    READOUT(mines) +
    paints.bright((spaces(before) + face).padEnd(between)) +
    READOUT(readout) +
    paints.plain(spaces(EDGE))
  );
}

function axisOf({ tile, columns, gutter, width }: Fit, left: number, below: boolean): string {
  const every = tile.width > 2 ? 1 : 5;
  let axis = (below ? " ▾" : "").padEnd(gutter - 1);
  for (let at = 0; at < columns; at++) {
    const label = String(left + at);
    const end = gutter + at * tile.width + (tile.width >> 1) + 1;
    if ((left + at) % every === 0) axis = axis.padEnd(end - label.length) + label;
  }
  return axis.padEnd(width);
}
