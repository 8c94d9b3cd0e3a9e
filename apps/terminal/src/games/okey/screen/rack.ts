import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import { COLUMNS, type OkeyScreen, type RackTile, type ViewModel } from "@pegbox/play/games/okey";
import type { Area, Canvas } from "./canvas.ts";
import { BRASS, bracket, drawTile, type Look, ON_TABLE, RICH, TILE_HEIGHT, WOOD } from "./tiles.ts";

/** Two rows of tiles, each on a ledge that carries the marks and the cursor. */
export const RACK_HEIGHT = 2 * (TILE_HEIGHT + 1);

const LEDGE = [236] as const;

/** The width of a tile on a table of this width. */
export function tileWidthFor(width: number): number {
  return width >= 7 * COLUMNS.full + 1 ? 6 : 4;
}

export function drawRack(
  canvas: Canvas,
  area: Area,
  screen: OkeyScreen,
  viewModel: ViewModel,
): void {
  const { rack, cursor, snapshot } = viewModel;
  canvas.fill(area, { paper: WOOD });
  for (const row of [1, 2]) {
    const y = area.y + row * (TILE_HEIGHT + 1) - 1;
    canvas.write(area.x, y, (RICH || row === 1 ? " " : "▁").repeat(area.width), { paper: LEDGE });
  }
  if (rack === null) {
    drawCover(canvas, area, screen, viewModel);
    return;
  }
  const width = tileWidthFor(area.width);
  const pitch = width + 1;
  const left = area.x + Math.ceil((area.width - pitch * COLUMNS.full) / 2);
  const cornerOf = (slot: number): [x: number, y: number] => [
    left + (slot % COLUMNS.full) * pitch,
    area.y + Math.floor(slot / COLUMNS.full) * (TILE_HEIGHT + 1),
  ];
  for (const [slot, piece] of rack.entries()) {
    const [x, y] = cornerOf(slot);
    canvas.onClick({ x, y, width: pitch, height: TILE_HEIGHT + 1 }, ({ button }) =>
      button === "right" ? screen.discard(slot) : screen.touch(slot),
    );
    if (piece === null) {
      canvas.write(x + width / 2 - 1, y + 1, "·", { ink: [137] });
      continue;
    }
    const okey = piece.tile === snapshot.view.okey;
    drawTile(canvas, x, y, piece.tile, { width, okey, ...lookOf(piece, slot === viewModel.held) });
    if (piece.group?.from !== slot) continue;
    const { kind, tiles } = piece.group;
    const line = bracket(table.group({ kind }), tiles.length * pitch - 1);
    canvas.write(x, y + TILE_HEIGHT, line, { ink: [157, "green"] });
  }
  const [x, y] = cornerOf(cursor);
  canvas.write(x + width / 2 - 1, y + TILE_HEIGHT, "▲▲", { ink: [231], bold: true });
}

function lookOf(piece: RackTile, held: boolean): Pick<Look, "state" | "tag"> {
  if (held) return { state: "held" };
  if (piece.leaving) return { state: "held", tag: t.tagSent() };
  if (piece.misfit) return { state: "misfit", tag: "✗✗" };
  if (piece.advised) return { state: piece.drawn ? "drawn" : undefined, tag: "▼▼" };
  if (piece.drawn) return { state: "drawn", tag: t.tagNew() };
  return { tag: piece.standsFor === null ? undefined : `=${piece.standsFor}` };
}

function drawCover(canvas: Canvas, area: Area, screen: OkeyScreen, viewModel: ViewModel): void {
  const middle = area.x + area.width / 2;
  if (viewModel.task === "handover") {
    canvas.centre(middle, area.y + 1, t.yourTurn({ name: viewModel.places[0]?.name ?? "" }), BRASS);
    canvas.centre(middle, area.y + 5, t.pressReady(), ON_TABLE);
    canvas.onClick(area, screen.proceed);
  } else {
    const watching = viewModel.snapshot.viewer === "spectator";
    const text = watching ? table.watching() : table.racksHidden();
    canvas.centre(middle, area.y + 1, text, ON_TABLE);
  }
}
