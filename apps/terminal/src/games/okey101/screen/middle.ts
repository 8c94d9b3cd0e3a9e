// What belongs to no player: the stock, the indicator and the okey. And what the rack is worth.
import { t as table } from "@pegbox/messages/okey-screen";
import { t as okey } from "@pegbox/messages/okey-terminal";
import { t } from "@pegbox/messages/okey101-terminal";
import type { Okey101Screen, ViewModel } from "@pegbox/play/games/okey101/screen";
import type { Area, Canvas, Style } from "../../okey/screen/canvas.ts";
import {
  BRASS,
  chipStyle,
  drawBack,
  drawTile,
  FAINT,
  FELT,
  LIT,
  ON_TABLE,
  TILE_SIZES,
} from "../../okey/screen/tiles.ts";

const EDGE = [236] as const;
const GAUGE = 20;

type Piece = readonly [text: string, style: Style];

/** As tiles, for above the log. */
export function drawMiddle(
  canvas: Canvas,
  area: Area,
  screen: Okey101Screen,
  { snapshot, task }: ViewModel,
): void {
  const { view } = snapshot;
  const size = TILE_SIZES.wide;
  const spot = (index: number, label: string, style: Style = FAINT): number => {
    const x = area.x + Math.round(((index + 0.5) * area.width) / 3);
    canvas.centre(x, area.y + size.height, label, style);
    return x - size.width / 2;
  };
  canvas.fill(area, { paper: FELT });
  const stock = task === "draw" ? spot(0, okey.cueDraw(), BRASS) : spot(0, table.stock());
  drawBack(canvas, stock, area.y, size, String(view.stock));
  drawTile(canvas, spot(1, table.indicator()), area.y, view.indicator, { size });
  drawTile(canvas, spot(2, table.okey()), area.y, view.okey, { size, okey: true });
  canvas.onClick({ ...area, width: Math.floor(area.width / 3) }, () => screen.draw());
}

/** The same on one line, for above the felt. */
export function drawMiddleLine(
  canvas: Canvas,
  area: Area,
  screen: Okey101Screen,
  { snapshot, task }: ViewModel,
): void {
  const { view } = snapshot;
  const stock: Piece[] = [
    [`  ${t.stock({ count: view.stock })} `, { ...ON_TABLE, bold: true }],
    [task === "draw" ? t.cueDraw() : "", BRASS],
  ];
  canvas.fill(area, { paper: EDGE });
  canvas.onClick(writePieces(canvas, area, stock), () => screen.draw());
  writePieces(canvas, { ...area, x: area.x + 22 }, [
    [`${table.indicator()} `, FAINT],
    [view.indicator, chipStyle(view.indicator)],
    [`   ${table.okey()} `, FAINT],
    [`${view.okey}*`, chipStyle(view.okey)],
  ]);
  canvas.write(area.x + area.width - table.discards().length - 1, area.y, table.discards(), FAINT);
}

/** A gauge that fills towards the opening, on the line above the rack. */
export function drawWorth(
  canvas: Canvas,
  area: Area,
  screen: Okey101Screen,
  { worth, task, opened }: ViewModel,
): void {
  canvas.fill(area, { paper: EDGE });
  if (worth === null) return;
  const { have, need, enough, text, other, better } = worth;
  const full = need === null ? 0 : Math.min(GAUGE, Math.floor((GAUGE * have) / need));
  const gauge: Piece[] = [
    ["━".repeat(full), enough ? { ink: [120, "green"], bold: true } : BRASS],
    [`${"┄".repeat(GAUGE - full)} `, { ink: [244] }],
  ];
  const lays = enough && task === "discard";
  const pieces: Piece[] = [
    ...(need === null ? [] : gauge),
    [text, { ...ON_TABLE, bold: true }],
    [other === null ? "  " : ` · ${other}  `, FAINT],
    [better === null || lays ? "" : better, BRASS],
    [lays ? ` ${t.cueLay({ opened })} ` : "", { ...LIT, bold: true }],
  ];
  const written = writePieces(canvas, { ...area, x: area.x + 2 }, pieces);
  if (lays) canvas.onClick(written, () => screen.lay());
}

function writePieces(canvas: Canvas, { x, y }: Area, pieces: readonly Piece[]): Area {
  let width = 0;
  for (const [text, style] of pieces) {
    canvas.write(x + width, y, text, style);
    width += text.length;
  }
  return { x, y, width, height: 1 };
}
