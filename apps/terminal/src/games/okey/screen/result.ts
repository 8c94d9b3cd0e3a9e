import type { HandResult } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import { headlineOf, reckoningOf, type ViewModel, writtenTiles } from "@pegbox/play/games/okey";
import { sheetLines } from "../sheet.ts";
import type { Area, Canvas } from "./canvas.ts";
import { BRASS, bracket, drawTile, FELT, ON_TABLE, type TileSize, WOOD } from "./tiles.ts";

/** Not counting the tiles. */
const TALLEST = 15;

export function resultHeight(size: TileSize): number {
  return TALLEST + size.height;
}

/** The winning rack in its groups, and how the score came about. */
export function drawResult(
  canvas: Canvas,
  area: Area,
  size: TileSize,
  viewModel: ViewModel,
  result: HandResult,
): void {
  const { snapshot } = viewModel;
  const { win, okey, index } = result;
  const middle = area.width / 2;
  canvas.fill(area, { paper: FELT });
  let y = Math.max(0, Math.floor((area.height - resultHeight(size)) / 2)) + (win === null ? 4 : 1);
  const headline = headlineOf(snapshot, result);
  const told = win ? writtenTiles(t.finish({ headline, tile: win.discard, okey })) : headline;
  canvas.centre(middle, y, told, BRASS);
  y += 2;
  if (win !== null) {
    const pitch = size.width + 1;
    const gap = win.groups.length > 4 ? 1 : 2;
    canvas.fill({ ...area, y, height: size.height + 1 }, { paper: WOOD });
    let x = Math.ceil(middle - (14 * pitch + (win.groups.length - 1) * gap) / 2);
    for (const { kind, tiles, faces } of win.groups) {
      canvas.write(
        x,
        y + size.height,
        bracket(table.group({ kind }), tiles.length * pitch - 1),
        ON_TABLE,
      );
      for (const [at, tile] of tiles.entries()) {
        const tag = faces[at] === tile ? undefined : `=${faces[at]}`;
        drawTile(canvas, x, y, tile, { size, okey: tile === okey, tag });
        x += pitch;
      }
      x += gap;
    }
    y += size.height + 2;
  }
  for (const line of reckoningOf(snapshot, result)) canvas.centre(middle, y++, line, ON_TABLE);
  const sheet = sheetLines(snapshot, index, index + 1);
  const left = Math.floor(middle - Math.max(...sheet.map(({ length }) => length)) / 2);
  for (const [row, line] of sheet.entries()) {
    canvas.write(left, y + 1 + row, line, row === 2 ? BRASS : ON_TABLE);
  }
}
