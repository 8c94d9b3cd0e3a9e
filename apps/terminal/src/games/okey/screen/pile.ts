import type { Tile } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-terminal";
import type { OkeyScreen, Place, ViewModel } from "@pegbox/play/games/okey";
import type { Area, Canvas } from "./canvas.ts";
import {
  BRASS,
  chipStyle,
  drawSpace,
  drawTile,
  FAINT,
  TILE_SIZES,
  type TileSize,
} from "./tiles.ts";

const MARGIN = 2;
/** The room for a tile that is written as its code. */
const CHIP: TileSize = { width: 3, height: 1 };
/** On a low felt, the room beside a pile's top. */
const BESIDE = 15;

/** A pile's top in its corner of the felt, and the rest spread from there toward the middle. */
export function drawPile(
  canvas: Canvas,
  felt: Area,
  size: TileSize,
  { corner, pile }: Place,
  screen: OkeyScreen,
  { snapshot, task, held }: ViewModel,
): void {
  const { width, height } = size;
  const { okey, mayTake } = snapshot.view;
  const [onLeft, far] = [corner.endsWith("Left"), corner.startsWith("far")];
  const x = onLeft ? MARGIN : felt.width - MARGIN - width;
  const y = far ? 0 : felt.height - height - (felt.height > 10 ? 1 : 0);
  const top = pile.at(-1);
  if (top === undefined) drawSpace(canvas, x, y, size);
  else drawTile(canvas, x, y, top, { size, okey: top === okey });

  const beside = (room: number): number => (onLeft ? x + width + 1 : x - 1 - room);
  // What is left of a half of the felt, between the pile's top and the middle.
  const rows = Math.floor((felt.height - height - 2) / 2) - height;
  const across = felt.width / 2 - MARGIN - 1;
  const spread =
    rows < 1
      ? { x: beside(BESIDE), y: y + height - 1, width: BESIDE, height: 1 }
      : {
          x: onLeft ? x : x + width - across,
          y: far ? height : y - rows,
          width: across,
          height: rows,
        };
  drawSpread(canvas, spread, pile.slice(0, -1).reverse(), { onLeft, far, okey });
  canvas.onClick(spread, () => screen.open("piles"));

  const takes = corner === "nearLeft" && mayTake;
  const throws = corner === "nearRight" && task === "discard";
  const cue = takes ? t.cueTake() : throws ? t.cueDiscard() : "";
  canvas.write(beside(cue.length), y + Math.floor(height / 2), cue, BRASS);
  canvas.onClick({ x: onLeft ? x : x - 10, y, width: width + 10, height }, (click) => {
    if (click.button === "left" && takes) void screen.take();
    else if (click.button === "left" && throws && held !== null) void screen.discard();
    else screen.open("piles");
  });
}

/** From the corner outward: as tiles if all fit, or else as codes, with a count of any left over. */
function drawSpread(
  canvas: Canvas,
  area: Area,
  tiles: readonly Tile[],
  { onLeft, far, okey }: { onLeft: boolean; far: boolean; okey: Tile },
): void {
  const perRow = ({ width }: TileSize): number => Math.floor((area.width + 1) / (width + 1));
  const roomFor = (size: TileSize): number => perRow(size) * Math.floor(area.height / size.height);
  const size = tiles.length <= roomFor(TILE_SIZES.small) ? TILE_SIZES.small : CHIP;
  const cornerOf = (at: number, width: number): [x: number, y: number] => {
    const across = (at % perRow(size)) * (size.width + 1);
    const down = Math.floor(at / perRow(size)) * size.height;
    return [
      area.x + (onLeft ? across : area.width - across - width),
      area.y + (far ? down : area.height - down - size.height),
    ];
  };
  const shown = tiles.length <= roomFor(size) ? tiles.length : roomFor(size) - 1;
  for (const [at, tile] of tiles.slice(0, shown).entries()) {
    const [x, y] = cornerOf(at, size.width);
    if (size === CHIP) canvas.write(x, y, tile.padEnd(CHIP.width), chipStyle(tile));
    else drawTile(canvas, x, y, tile, { size, okey: tile === okey });
  }
  const more = `+${tiles.length - shown}`;
  if (shown < tiles.length) canvas.write(...cornerOf(shown, more.length), more, FAINT);
}
