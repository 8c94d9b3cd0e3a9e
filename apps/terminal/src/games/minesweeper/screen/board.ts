import { type Cell, HIDDEN, indexOf, sameCell } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-terminal";
import { figureAt, symbolAt, type ViewModel } from "@pegbox/play/games/minesweeper";
import { centre, spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS } from "../../../frame/screen/theme.ts";
import { drawTile, type Tile } from "./tiles.ts";
import { EDGE, type Fit } from "./viewport.ts";

const WOOD = COLOURS === "rich" ? brush([223], [94]) : brush(null).dim;
const BRASS = COLOURS === "rich" ? brush([231], [94]).bold : brush(null).bold;
const READOUT = COLOURS === "rich" ? brush([222], [234]).bold : brush(null).bold.inverse;
const COVER = brush([231], [23]).bold;

const FACES = { won: "B-)", lost: "X-(", resigned: ":-|", playing: ":-)" };

/** The part of the board in sight from `corner`, in a frame that holds the counter and the axes. */
export function drawBoard(viewModel: ViewModel, fit: Fit, corner: Cell, time: string): string[] {
  const { rules } = viewModel.snapshot.view;
  const [top, left] = corner;
  const inside = fit.columns * fit.tile.width;
  const paused = t.paused();
  const lines: string[] = [];
  for (let row = top; row < top + fit.rows; row++) {
    const tiles = Array.from({ length: viewModel.paused ? 0 : fit.columns }, (_, at) =>
      drawTile(tileAt(viewModel, [row, left + at]), fit.tile),
    );
    const midway = row === top + (fit.rows >> 1);
    for (let line = 0; line < fit.tile.height; line++) {
      const labelled = line === fit.tile.height >> 1;
      const arrow = (more: boolean, sign: string): string =>
        more && midway && labelled ? BRASS(sign) : WOOD(" ");
      const label = `${labelled ? row : ""} `.padStart(fit.gutter - 1);
      const cover = centre(midway && labelled && inside >= paused.length ? paused : "", inside);
      lines.push(
        arrow(left > 0, "◂") +
          (row === viewModel.cursor[0] ? BRASS : WOOD)(label) +
          (viewModel.paused ? COVER(cover) : tiles.map((tile) => tile[line]).join("")) +
          WOOD(spaces(fit.width - fit.gutter - inside - 1)) +
          arrow(left + fit.columns < rules.width, "▸"),
      );
    }
  }
  const below = top + fit.rows < rules.height;
  return [drawDashboard(viewModel, fit, time, top > 0), ...lines, drawAxis(fit, left, below)];
}

function tileAt(viewModel: ViewModel, cell: Cell): Tile {
  const { rules, start } = viewModel.snapshot.view;
  const symbol = symbolAt(viewModel.rows, cell);
  return {
    symbol,
    dark: (cell[0] + cell[1]) % 2 === 1,
    cursor: viewModel.playing && sameCell(cell, viewModel.cursor),
    start: symbol === HIDDEN && start !== null && sameCell(cell, start),
    light: viewModel.lights.get(indexOf(rules, cell)),
    chance: figureAt(viewModel, cell),
  };
}

function drawDashboard(
  { snapshot: { view } }: ViewModel,
  fit: Fit,
  time: string,
  above: boolean,
): string {
  const mines = ` * ${view.minesLeft} `;
  const clock = ` ${time} `;
  const between = fit.width - 2 * EDGE - mines.length - clock.length;
  const before = (fit.width >> 1) - 1 - EDGE - mines.length;
  const face = (spaces(before) + FACES[view.ending?.outcome ?? "playing"]).padEnd(between);
  return (
    BRASS(above ? " ▴" : "  ") + READOUT(mines) + BRASS(face) + READOUT(clock) + WOOD(spaces(EDGE))
  );
}

function drawAxis({ tile, columns, gutter, width }: Fit, left: number, below: boolean): string {
  const every = tile.width > 2 ? 1 : 5;
  let axis = (below ? " ▾" : "").padEnd(gutter - 1);
  for (let at = 0; at < columns; at++) {
    const label = String(left + at);
    const end = gutter + at * tile.width + (tile.width >> 1) + 1;
    if ((left + at) % every === 0) axis = axis.padEnd(end - label.length) + label;
  }
  return WOOD(axis.padEnd(width));
}
