import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import { type OkeyScreen, type Place, signed, type ViewModel } from "@pegbox/play/games/okey";
import { shortName } from "../sheet.ts";
import type { Area, Canvas } from "./canvas.ts";
import { drawPile } from "./pile.ts";
import {
  BRASS,
  drawBack,
  drawOutline,
  drawTile,
  FAINT,
  FELT,
  LIT,
  ON_TABLE,
  type TileSize,
} from "./tiles.ts";

/** The players, their piles at the corners, and the middle of the table. */
export function drawFelt(
  canvas: Canvas,
  area: Area,
  size: TileSize,
  screen: OkeyScreen,
  viewModel: ViewModel,
): void {
  canvas.fill(area, { paper: FELT });
  for (const place of viewModel.places) {
    drawPlayer(canvas, area, place);
    drawPile(canvas, area, size, place, screen, viewModel);
  }
  drawMiddle(canvas, area, size, screen, viewModel);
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
  const role = dealer ? table.dealer() : "";
  const tally = t.tally({ score, chips: signed(chips) });
  if (side === "near") {
    const line = [tally, role].filter(Boolean).join(" · ");
    const from = x - Math.floor((title.length + line.length) / 2);
    canvas.write(from, y + 1, title, { ...(toMove ? LIT : ON_TABLE), bold: true });
    canvas.write(from + title.length + 1, y + 1, line, FAINT);
    return;
  }
  canvas.centre(x, y, title, { ...(toMove ? LIT : ON_TABLE), bold: true });
  const note = [role, took && table.took({ tile: took })].filter(Boolean).join(" · ");
  if (side === "far") canvas.centre(x, y + 1, [tally, note].filter(Boolean).join(" · "), FAINT);
  else {
    canvas.centre(x, y + 1, tally, FAINT);
    canvas.centre(x, y + 2, note, FAINT);
  }
}

function drawMiddle(
  canvas: Canvas,
  area: Area,
  size: TileSize,
  screen: OkeyScreen,
  viewModel: ViewModel,
): void {
  const { stock, indicator, okey, safe } = viewModel.snapshot.view;
  const { width, height } = size;
  const pitch = Math.max(9, width + 4);
  const y = Math.floor(area.height / 2) - (height + 1) / 2;
  const spot = (index: number, label: string, lit: boolean, run: () => unknown): number => {
    const x = Math.round(area.width / 2 + (index - 1.5) * pitch - width / 2);
    canvas.centre(x + width / 2, y + height, label, lit ? BRASS : FAINT);
    canvas.onClick({ x: x - 2, y, width: width + 4, height: height + 1 }, run);
    return x;
  };
  const drawing = viewModel.task === "draw";
  const stockX = spot(0, drawing ? t.cueDraw() : table.stock(), drawing, () => screen.draw());
  drawBack(canvas, stockX, y, size, String(stock));
  const winning = viewModel.winning !== null;
  const middleX = spot(1, winning ? t.cueFinish() : table.indicator(), winning, () =>
    viewModel.snapshot.view.mayShow && !winning ? screen.show() : screen.finish(),
  );
  drawTile(canvas, middleX, y, indicator, { size });
  const okeyX = spot(2, table.okey(), false, () => {});
  drawTile(canvas, okeyX, y, okey, { size, okey: true });
  const safeX = spot(3, table.safe(), false, () => screen.open("scores")) + width / 2;
  const across = Math.max(6, width);
  drawOutline(canvas, { x: safeX - across / 2, y, width: across, height }, "╔═╗║╚╝", BRASS);
  canvas.centre(safeX, y + Math.floor(height / 2), String(safe), BRASS);
}
