import type { HandResult } from "@pegbox/core/okey101";
import { t } from "@pegbox/messages/okey101-terminal";
import { headlineOf, signed } from "@pegbox/play/games/okey";
import {
  outcomeOf,
  type Reckoning,
  sheetOf,
  type ViewModel,
} from "@pegbox/play/games/okey101/screen";
import { wrap } from "../../../frame/screen/text.ts";
import type { Area, Canvas } from "../../okey/screen/canvas.ts";
import { BRASS, drawOutline, FAINT, FELT, ON_TABLE, writeTiles } from "../../okey/screen/tiles.ts";
import { shortName } from "../../okey/sheet.ts";
import { figure } from "../sheet.ts";

const WIDEST_CARD = 50;
/** A card's edges and margins, and its column of figures. */
const AROUND_TEXT = 10;

interface Line {
  readonly text: string;
  readonly points: string;
}

/** A card for each player, two abreast, with how their figure came about. */
export function drawResult(
  canvas: Canvas,
  area: Area,
  { snapshot }: ViewModel,
  result: HandResult,
): void {
  const { seats = [], totals = [] } = sheetOf(snapshot)[result.index] ?? {};
  const width = Math.min(WIDEST_CARD, area.width / 2 - 1);
  const middle = area.x + area.width / 2;
  const cards = seats.map((seat) => ({ ...seat, lines: linesOf(seat, width - AROUND_TEXT) }));
  const rows = [cards.slice(0, 2), cards.slice(2)];
  const wanted = rows.map((row) => Math.max(1, ...row.map(({ lines }) => lines.length)) + 2);
  const [upper = 0, lower = 0] = wanted;
  // The cards name the doublings too, so the sentences about them are the first to go.
  const told = outcomeOf(result).slice(0, Math.max(0, area.height - 1 - upper - lower));
  const room = area.height - 1 - told.length;
  const first = Math.min(upper, Math.max(room - lower, Math.floor(room / 2)));
  const heights = [first, Math.min(lower, room - first)];
  const spare = Math.max(0, room - upper - lower);
  let y = area.y + Math.floor(spare / 2);

  canvas.fill(area, { paper: FELT });
  canvas.centre(middle, y++, headlineOf(snapshot, result), BRASS);
  for (const sentence of told) canvas.centre(middle, y++, sentence, ON_TABLE);
  if (spare > 0) y++;
  for (const [at, row] of rows.entries()) {
    const height = heights[at] ?? 0;
    for (const [column, { seat, name, total, lines }] of row.entries()) {
      const standing = snapshot.view.rules.partners ? t.standingTogether : t.standing;
      const title = standing({ name: shortName(name), total: figure(totals[seat] ?? 0) });
      const card = { x: middle - width + column * width, y, width, height };
      drawCard(
        canvas,
        card,
        { text: title, points: signed(total) },
        lines,
        seat === result.win?.seat,
      );
    }
    y += height;
  }
}

function drawCard(
  canvas: Canvas,
  card: Area,
  head: Line,
  lines: readonly Line[],
  won: boolean,
): void {
  const right = card.x + card.width - 2;
  const rows = card.height - 2;
  const style = won ? BRASS : { ...ON_TABLE, bold: true };
  drawOutline(canvas, card, won ? "╔═╗║╚╝" : "╭─╮│╰╯", won ? BRASS : { ink: [71] });
  canvas.write(card.x + 1, card.y, ` ${head.text} `, style);
  canvas.write(right - head.points.length - 1, card.y, ` ${head.points} `, style);
  for (const [row, { text, points }] of lines.slice(0, rows).entries()) {
    writeTiles(canvas, card.x + 2, card.y + 1 + row, text, ON_TABLE);
    canvas.write(right - points.length, card.y + 1 + row, points, FAINT);
  }
  if (lines.length > rows) canvas.write(card.x + 1, card.y + rows + 1, ` ${t.more()} `, FAINT);
}

function linesOf({ lines }: Reckoning, width: number): Line[] {
  return lines.flatMap(({ text, points }) =>
    wrap(text, width).map((part, at) => ({ text: part, points: at === 0 ? signed(points) : "" })),
  );
}
