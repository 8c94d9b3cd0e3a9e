import { type Cell, FLAG, HIDDEN, indexOf, sameCell } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-terminal";
import { figureAt, symbolAt, type ViewModel } from "@pegbox/play/games/minesweeper";
import { isHighContrast } from "../../../frame/screen/theme.ts";
import { drawFrame } from "./frame.ts";
import { drawTile, type Tile } from "./tiles.ts";
import type { Fit } from "./viewport.ts";

const FACES = { won: "B-)", lost: "X-(", resigned: ":-|", playing: ":-)" };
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

/** The part of the board in sight from `corner`, in its frame. */
export function drawBoard(viewModel: ViewModel, fit: Fit, corner: Cell, moment: Moment): string[] {
  const { rules, ending, minesLeft } = viewModel.snapshot.view;
  const framed = {
    size: rules,
    cursor: viewModel.cursor,
    won: ending?.outcome === "won",
    mines: minesLeft,
    face: FACES[ending?.outcome ?? "playing"],
    readout: moment.time,
    lid: viewModel.paused ? t.paused() : null,
    linesOf: (row: number) => rowLines(viewModel, fit, corner, row, moment),
  };
  return drawFrame(framed, fit, corner);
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
