import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import {
  COLUMNS,
  playerName,
  type RackControls,
  type RackTile,
  type RackView,
  type TileScreen,
  type TileViewModel,
} from "@pegbox/play/games/okey";
import type { Size } from "../../../frame/screen/terminal.ts";
import type { Area, Canvas } from "./canvas.ts";
import {
  BRASS,
  bracket,
  drawTile,
  type Look,
  ON_TABLE,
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

function drawEmptyRack(canvas: Canvas, area: Area): void {
  canvas.fill(area, { paper: WOOD });
  for (const row of [1, 2]) {
    const y = area.y + (row * area.height) / 2 - 1;
    canvas.write(area.x, y, (RICH || row === 1 ? " " : "▁").repeat(area.width), { paper: LEDGE });
  }
}

/** What a game adds to the rack's own marks. */
export interface RackMarks<Piece extends RackTile> {
  /** For the bracket under a group, whose tiles start this many columns apart. */
  label(group: NonNullable<Piece["group"]>, pitch: number): string;
  /** A sign for above a tile, or "". */
  sign(piece: Piece): string;
}

const PLAIN: RackMarks<RackTile> = { label: ({ kind }) => table.group({ kind }), sign: () => "" };

export function drawRack<Piece extends RackTile>(
  canvas: Canvas,
  area: Area,
  size: TileSize,
  {
    rack,
    cursor,
    held,
    typed,
    okey,
  }: Omit<RackView, "rack"> & { readonly rack: readonly (Piece | null)[] },
  controls: Pick<RackControls, "touch"> & { discard(slot: number): unknown },
  marks: RackMarks<Piece> = PLAIN,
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
    const { state, tag = "" } = lookOf(piece, slot === held);
    const signed = tag + marks.sign(piece) || undefined;
    drawTile(canvas, x, y, piece.tile, { size, okey: piece.tile === okey, state, tag: signed });
    if (piece.group?.from !== slot) continue;
    const line = bracket(marks.label(piece.group, pitch), piece.group.tiles.length * pitch - 1);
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

/** The back of a rack that is not to be seen. */
export function drawCover(
  canvas: Canvas,
  area: Area,
  screen: TileScreen<unknown>,
  viewModel: TileViewModel,
): void {
  const { snapshot } = viewModel;
  drawEmptyRack(canvas, area);
  const middle = area.x + area.width / 2;
  if (viewModel.task === "handover") {
    canvas.centre(
      middle,
      area.y + 1,
      t.yourTurn({ name: playerName(snapshot, snapshot.view.turn) }),
      BRASS,
    );
    canvas.centre(middle, area.y + area.height / 2 + 1, t.pressReady(), ON_TABLE);
    canvas.onClick(area, screen.proceed);
  } else {
    const watching = snapshot.viewer === "spectator";
    const text = watching ? table.watching() : table.racksHidden();
    canvas.centre(middle, area.y + 1, text, ON_TABLE);
  }
}
