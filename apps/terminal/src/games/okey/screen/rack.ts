import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import { COLUMNS, type RackControls, type RackTile, type RackView } from "@pegbox/play/games/okey";
import type { Size } from "../../../frame/screen/terminal.ts";
import type { Area, Canvas } from "./canvas.ts";
import {
  BRASS,
  bracket,
  drawTile,
  type Look,
  RICH,
  TILE_SIZES,
  type TileSize,
  WOOD,
} from "./tiles.ts";

const LEDGE = [236] as const;

/** Large tiles must leave the felt room for its piles. */
const ROWS_FOR_LARGE = 40;

/** The largest tiles of which a row fits on a table of this size. */
export function tileSizeFor({ columns, rows }: Size): TileSize {
  const { large, wide, small } = TILE_SIZES;
  const fits = ({ width }: TileSize): boolean => columns > (width + 1) * COLUMNS.full;
  if (fits(large) && rows >= ROWS_FOR_LARGE) return large;
  return fits(wide) ? wide : small;
}

/** Two rows of tiles, each on a ledge that carries the marks and the cursor. */
export function rackHeight({ height }: TileSize): number {
  return 2 * (height + 1);
}

export function drawEmptyRack(canvas: Canvas, area: Area): void {
  canvas.fill(area, { paper: WOOD });
  for (const row of [1, 2]) {
    const y = area.y + (row * area.height) / 2 - 1;
    canvas.write(area.x, y, (RICH || row === 1 ? " " : "▁").repeat(area.width), { paper: LEDGE });
  }
}

export function drawRack(
  canvas: Canvas,
  area: Area,
  size: TileSize,
  { rack, cursor, held, typed, okey }: RackView,
  controls: Pick<RackControls, "touch"> & { discard(slot: number): unknown },
): void {
  drawEmptyRack(canvas, area);
  const { width, height } = size;
  const pitch = width + 1;
  const left = area.x + Math.ceil((area.width - pitch * COLUMNS.full) / 2);
  const cornerOf = (slot: number): [x: number, y: number] => [
    left + (slot % COLUMNS.full) * pitch,
    area.y + Math.floor(slot / COLUMNS.full) * (height + 1),
  ];
  for (const [slot, piece] of rack.entries()) {
    const [x, y] = cornerOf(slot);
    canvas.onClick({ x, y, width: pitch, height: height + 1 }, ({ button }) =>
      button === "right" ? controls.discard(slot) : controls.touch(slot),
    );
    if (piece === null) {
      canvas.write(x + width / 2 - 1, y + Math.floor(height / 2), "·", { ink: [137] });
      continue;
    }
    drawTile(canvas, x, y, piece.tile, {
      size,
      okey: piece.tile === okey,
      ...lookOf(piece, slot === held),
    });
    if (piece.group?.from !== slot) continue;
    const { kind, tiles } = piece.group;
    const line = bracket(table.group({ kind }), tiles.length * pitch - 1);
    canvas.write(x, y + height, line, { ink: [157, "green"] });
  }
  const [x, y] = cornerOf(cursor);
  if (cursor >= 0) canvas.write(x + width / 2 - 1, y + height, "▲▲", { ink: [231], bold: true });
  if (typed !== "") {
    canvas.write(
      area.x + area.width - typed.length - 2,
      area.y + area.height - 1,
      `${typed}_`,
      BRASS,
    );
  }
}

function lookOf(piece: RackTile, held: boolean): Pick<Look, "state" | "tag"> {
  if (held) return { state: "held" };
  if (piece.leaving) return { state: "held", tag: t.tagSent() };
  if (piece.misfit) return { state: "misfit", tag: "✗✗" };
  if (piece.advised) return { state: piece.drawn ? "drawn" : undefined, tag: "▼▼" };
  if (piece.drawn) return { state: "drawn", tag: t.tagNew() };
  return { tag: piece.standsFor === null ? undefined : `=${piece.standsFor}` };
}
