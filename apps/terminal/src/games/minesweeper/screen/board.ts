import { type Cell, FLAG, HIDDEN, indexOf, MINE, sameCell } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-terminal";
import { figureAt, symbolAt, type ViewModel } from "@pegbox/play/games/minesweeper";
import type { ChalkInstance } from "chalk";
import { centre, spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS, isHighContrast } from "../../../frame/screen/theme.ts";
import { drawTile, MARKS, signLineOf, type Tile } from "./tiles.ts";
import { EDGE, type Fit } from "./viewport.ts";

const RICH = COLOURS === "rich";

/** The ways to write on the frame. */
interface Frame {
  readonly plain: ChalkInstance;
  readonly bright: ChalkInstance;
}

const WOOD: Frame = {
  plain: RICH ? brush([223], [94]) : brush(null).dim,
  bright: RICH ? brush([231], [94]).bold : brush(null).bold,
};
const GOLD: Frame = {
  plain: RICH ? brush([52], [178]) : brush([178, "yellow"]).inverse,
  bright: RICH ? brush([16], [178]).bold : brush([178, "yellow"]).inverse.bold,
};
const READOUT = RICH ? brush([222], [234]).bold : brush(null).bold.inverse;
const COVER = brush([231], [23]).bold;

const FACES = { won: "B-)", lost: "X-(", resigned: ":-|", playing: ":-)" };
const STARS = MARKS[MINE] === MINE ? "\\o/" : "★ ★ ★";
/** The share of the board that the wave of a win covers at once. */
const WAVE = 0.3;

/** What changes with time alone. */
interface Moment {
  readonly time: string;
  /** As `useCheer` gives it. */
  readonly cheer: number | null;
  /** In a replay, the cells that the cursor has just crossed. */
  readonly trail?: readonly Cell[] | undefined;
}

/** The part of the board in sight from `corner`, in a frame that holds the counter and the axes. */
export function drawBoard(viewModel: ViewModel, fit: Fit, corner: Cell, moment: Moment): string[] {
  const { rules, ending } = viewModel.snapshot.view;
  const frame = ending?.outcome === "won" ? GOLD : WOOD;
  const [top, left] = corner;
  const inside = fit.columns * fit.tile.width;
  const margin = spaces(fit.width - fit.gutter - inside - 1);
  const cover = (text: string): string => COVER(centre(inside >= text.length ? text : "", inside));
  const bare = (middle: string): string =>
    frame.plain(spaces(fit.gutter)) + middle + frame.plain(`${margin} `);
  const lines: string[] = [];

  for (let row = top; row < top + fit.rows; row++) {
    const cells = rowLines(viewModel, fit, corner, row, moment);
    const midway = row === top + (fit.rows >> 1);
    const arrow = (more: boolean, sign: string): string =>
      more && midway ? frame.bright(sign) : frame.plain(" ");
    for (let line = 0; line < fit.tile.height; line++) {
      const labelled = line === signLineOf(fit.tile);
      const middle = viewModel.paused
        ? cover(midway && labelled ? t.paused() : "")
        : (cells[line] ?? "");
      lines.push(
        labelled
          ? arrow(left > 0, "◂") +
              (row === viewModel.cursor[0] ? frame.bright : frame.plain)(
                `${row} `.padStart(fit.gutter - 1),
              ) +
              middle +
              frame.plain(margin) +
              arrow(left + fit.columns < rules.width, "▸")
          : bare(middle),
      );
    }
  }
  return [
    drawDashboard(viewModel, fit, frame, moment.time, top > 0),
    ...lines,
    frame.plain(axisOf(fit, left, top + fit.rows < rules.height)),
  ];
}

/** Each row as it was last painted, since a step of the cursor changes only one or two. */
const painted = new Map<number, { readonly from: readonly unknown[]; readonly lines: string[] }>();

function rowLines(
  viewModel: ViewModel,
  { tile, rows, columns }: Fit,
  [top, left]: Cell,
  row: number,
  { cheer, trail = [] }: Moment,
): string[] {
  const crossed = trail.flatMap((cell) => (cell[0] === row ? [cell[1]] : []));
  const { snapshot, playing, cursor, odds, lights } = viewModel;
  const from = [
    ...[snapshot.view, odds, lights.size > 0 && lights, playing && cursor[0] === row && cursor[1]],
    ...[row, left, rows, columns, tile, cheer, `${crossed}`, isHighContrast()],
  ];
  const last = painted.get(row - top);
  if (last?.from.every((part, at) => part === from[at])) return last.lines;

  const drawn = Array.from({ length: columns }, (_, at) => {
    const along = (at + row - top) / (columns + rows);
    const behind = cheer === null ? -1 : cheer * (1 + WAVE) - along;
    const shown = tileAt(viewModel, [row, left + at], behind >= 0 && behind < WAVE);
    return drawTile(crossed.includes(left + at) ? { ...shown, trail: true } : shown, tile);
  });
  const lines = Array.from({ length: tile.height }, (_, line) =>
    drawn.map((cell) => cell[line]).join(""),
  );
  painted.set(row - top, { from, lines });
  return lines;
}

function tileAt(viewModel: ViewModel, cell: Cell, inWave: boolean): Tile {
  const { rules, start, ending } = viewModel.snapshot.view;
  const symbol = symbolAt(viewModel.rows, cell);
  return {
    symbol,
    dark: (cell[0] + cell[1]) % 2 === 1,
    cursor: viewModel.playing && sameCell(cell, viewModel.cursor),
    start: symbol === HIDDEN && start !== null && sameCell(cell, start),
    gilded: inWave || (symbol === FLAG && ending?.outcome === "won"),
    light: viewModel.lights.get(indexOf(rules, cell)),
    chance: figureAt(viewModel, cell),
  };
}

function drawDashboard(
  { snapshot: { view } }: ViewModel,
  fit: Fit,
  frame: Frame,
  time: string,
  above: boolean,
): string {
  const mines = ` ${MARKS[MINE]} ${view.minesLeft} `;
  const clock = ` ${time} `;
  const between = fit.width - 2 * EDGE - mines.length - clock.length;
  const plain = FACES[view.ending?.outcome ?? "playing"];
  const cheered = `${STARS}  ${plain}  ${STARS}`;
  const face = frame === GOLD && cheered.length + 4 <= between ? cheered : plain;
  const before = (fit.width >> 1) - (face.length >> 1) - EDGE - mines.length;
  return (
    frame.bright(above ? " ▴" : "  ") +
    READOUT(mines) +
    frame.bright((spaces(before) + face).padEnd(between)) +
    READOUT(clock) +
    frame.plain(spaces(EDGE))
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
