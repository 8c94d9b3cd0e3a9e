import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import { type OkeyScreen, type Place, signed, type ViewModel } from "@pegbox/play/games/okey";
import { shortName } from "../sheet.ts";
import type { Area, Canvas } from "./canvas.ts";
import { tileWidthFor } from "./rack.ts";
import {
  BRASS,
  chipStyle,
  drawBack,
  drawSpace,
  drawTile,
  FAINT,
  FELT,
  ON_TABLE,
  RICH,
  TILE_HEIGHT,
} from "./tiles.ts";

const MARGIN = 2;
/** How many of the tiles under a pile's top are written beside it. */
const EARLIER = 3;

/** The players, their piles at the corners, and the middle of the table. */
export function drawFelt(
  canvas: Canvas,
  area: Area,
  screen: OkeyScreen,
  viewModel: ViewModel,
): void {
  canvas.fill(area, { paper: FELT });
  for (const place of viewModel.places) {
    drawPlayer(canvas, area, place);
    drawPile(canvas, area, place, screen, viewModel);
  }
  drawMiddle(canvas, area, screen, viewModel);
}

function drawPlayer(canvas: Canvas, { width, height }: Area, place: Place): void {
  const { side, name, bot, score, chips, toMove, dealer, took } = place;
  const beside = Math.floor(height / 2) - 1;
  const [x, y] = {
    near: [width / 2, height - 2],
    far: [width / 2, 0],
    left: [11, beside],
    right: [width - 11, beside],
  }[side] as [number, number];
  const title = ` ${toMove ? "▸ " : ""}${shortName(name)}${bot ? ` (${table.bot({ bot })})` : ""} `;
  const lit = RICH ? { ink: [16] as const, paper: BRASS.ink } : { inverse: true };
  const role = dealer ? table.dealer() : "";
  const tally = t.tally({ score, chips: signed(chips) });
  if (side === "near") {
    const line = [tally, role].filter(Boolean).join(" · ");
    const from = x - Math.floor((title.length + line.length) / 2);
    canvas.write(from, y + 1, title, { ...(toMove ? lit : ON_TABLE), bold: true });
    canvas.write(from + title.length + 1, y + 1, line, FAINT);
    return;
  }
  canvas.centre(x, y, title, { ...(toMove ? lit : ON_TABLE), bold: true });
  const note = [role, took && table.took({ tile: took })].filter(Boolean).join(" · ");
  if (side === "far") canvas.centre(x, y + 1, [tally, note].filter(Boolean).join(" · "), FAINT);
  else {
    canvas.centre(x, y + 1, tally, FAINT);
    canvas.centre(x, y + 2, note, FAINT);
  }
}

function drawPile(
  canvas: Canvas,
  area: Area,
  { corner, pile }: Place,
  screen: OkeyScreen,
  { snapshot, task, held }: ViewModel,
): void {
  const width = tileWidthFor(area.width);
  const onLeft = corner.endsWith("Left");
  const x = onLeft ? MARGIN : area.width - MARGIN - width;
  const y = corner.startsWith("far") ? 0 : area.height - TILE_HEIGHT - (area.height > 10 ? 1 : 0);
  const top = pile.at(-1);
  if (top === undefined) drawSpace(canvas, x, y, width);
  else drawTile(canvas, x, y, top, { width, okey: top === snapshot.view.okey });

  const beside = (offset: number, text: string): number =>
    onLeft ? x + width + 1 + offset : x - 1 - offset - text.length;
  let offset = 0;
  for (const tile of pile.slice(0, -1).slice(-EARLIER).reverse()) {
    canvas.write(beside(offset, tile), y + 2, tile, chipStyle(tile));
    offset += tile.length + 1;
  }
  const more = pile.length > EARLIER + 1 ? `+${pile.length - EARLIER - 1}` : "";
  canvas.write(beside(offset, more), y + 2, more, FAINT);

  const takes = corner === "nearLeft" && snapshot.view.mayTake;
  const throws = corner === "nearRight" && task === "discard";
  const cue = takes ? t.cueTake() : throws ? t.cueDiscard() : "";
  canvas.write(beside(0, cue), y + 1, cue, BRASS);
  canvas.onClick({ x: onLeft ? x : x - 10, y, width: width + 10, height: TILE_HEIGHT }, (click) => {
    if (click.button === "left" && takes) void screen.take();
    else if (click.button === "left" && throws && held !== null) void screen.discard();
    else screen.open("piles");
  });
}

function drawMiddle(canvas: Canvas, area: Area, screen: OkeyScreen, viewModel: ViewModel): void {
  const { stock, indicator, okey, safe } = viewModel.snapshot.view;
  const width = tileWidthFor(area.width);
  const pitch = width + 5;
  const y = Math.floor(area.height / 2) - 2;
  const spot = (index: number, label: string, lit: boolean, run: () => unknown): number => {
    const x = Math.round(area.width / 2 + (index - 1.5) * pitch - width / 2);
    canvas.centre(x + width / 2, y + TILE_HEIGHT, label, lit ? BRASS : FAINT);
    canvas.onClick({ x: x - 2, y, width: width + 4, height: TILE_HEIGHT + 1 }, run);
    return x;
  };
  const drawing = viewModel.task === "draw";
  const stockX = spot(0, drawing ? t.cueDraw() : table.stock(), drawing, () => screen.draw());
  drawBack(canvas, stockX, y, width, String(stock));
  const winning = viewModel.winning !== null;
  const middleX = spot(1, winning ? t.cueFinish() : table.indicator(), winning, () =>
    viewModel.snapshot.view.mayShow && !winning ? screen.show() : screen.finish(),
  );
  drawTile(canvas, middleX, y, indicator, { width });
  drawTile(
    canvas,
    spot(2, table.okey(), false, () => {}),
    y,
    okey,
    { width, okey: true },
  );
  const safeX = spot(3, table.safe(), false, () => screen.open("scores")) + width / 2;
  canvas.centre(safeX, y, "╔════╗", BRASS);
  canvas.centre(safeX, y + 1, `║${String(safe).padStart(3).padEnd(4)}║`, BRASS);
  canvas.centre(safeX, y + 2, "╚════╝", BRASS);
}
