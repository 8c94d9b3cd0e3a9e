import { POINTS } from "@pegbox/core/okey101";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey101-terminal";
import {
  describeOpening,
  type FeltMeld,
  type Okey101Screen,
  type Place,
  type ViewModel,
} from "@pegbox/play/games/okey101/screen";
import type { Area, Canvas } from "../../okey/screen/canvas.ts";
import {
  BRASS,
  chipStyle,
  drawSpace,
  drawTile,
  FAINT,
  FELT,
  LIT,
  ON_TABLE,
  TILE_SIZES,
} from "../../okey/screen/tiles.ts";
import { shortName } from "../../okey/sheet.ts";
import { figure } from "../sheet.ts";
import { layBands } from "./bands.ts";
import { SIGNS } from "./melds.ts";

const NAME_WIDTH = 22;
const PILE_WIDTH = 10;
/** Bands that all have this many rows have a line between them, and their piles as tiles. */
const TALL = 4;
/** Bands too low for a line between them are told apart by their shade. */
const DARK_FELT = [235] as const;

interface BandArea extends Area {
  readonly tall: boolean;
}

/** A band for each player, in order of play, so that the viewer's is last and by the rack. */
export function drawFelt(
  canvas: Canvas,
  area: Area,
  screen: Okey101Screen,
  viewModel: ViewModel,
): void {
  const { melds, snapshot, result, held } = viewModel;
  const { okey } = result ?? snapshot.view;
  const places = [...viewModel.places.slice(1), ...viewModel.places.slice(0, 1)];
  const width = area.width - NAME_WIDTH - PILE_WIDTH;
  const { shape, bands, pooled } = layBands(
    places.map(({ seat }) => melds.filter(({ owner }) => owner === seat)),
    okey,
    { width, height: area.height },
  );
  const tall = bands.every(({ rows }) => rows >= TALL);
  const left = area.x + NAME_WIDTH;
  const topOf = (at: number): number =>
    bands.slice(0, at).reduce((y, { rows }) => y + rows, area.y);
  for (const [at, place] of places.entries()) {
    const { rows = 0, melds: own = [] } = bands[at] ?? {};
    const band = { ...area, y: topOf(at), height: rows, tall };
    canvas.fill(band, { paper: tall || at % 2 === 0 ? FELT : DARK_FELT });
    if (tall && at > 0) canvas.write(band.x, band.y, "─".repeat(band.width), { ink: [28] });
    drawPlayer(canvas, band, place, viewModel);
    if (result === null) drawPile(canvas, band, place, screen, viewModel);
    if (own.length === 0 && !pooled)
      canvas.write(left, band.y + (tall ? 1 : 0), t.unopened(), FAINT);
    if (place.side === "near")
      canvas.onClick({ ...band, x: left, width }, () => screen.lay(held ?? undefined));
  }
  for (const [at, band] of bands.entries()) {
    // Tiles stand under the band's line by themselves, but codes would cover it.
    const drop =
      tall && shape.height === 1 && band.melds.every(({ y }) => y + 1 < band.rows) ? 1 : 0;
    for (const { meld, x, y, width } of band.melds) {
      const box = { x: left + x, y: topOf(at) + y + drop, width, height: shape.height };
      shape.draw(canvas, box.x, box.y, meld, okey);
      drawSigns(canvas, box, meld);
      canvas.onClick(box, (click) =>
        screen.addTo(meld.index, undefined, click.x < box.x + width / 2 ? "low" : "high"),
      );
    }
  }
}

function drawSigns(canvas: Canvas, box: Area, { takes, aimed }: FeltMeld): void {
  const y = box.y + Math.floor(box.height / 2);
  const end = aimed?.type === "add" ? aimed.end : undefined;
  if (takes !== null) canvas.write(box.x - 1, y, SIGNS[takes], BRASS);
  if (aimed && end !== "high") canvas.write(box.x - 1, y, "▶", LIT);
  if (aimed && end !== "low") canvas.write(box.x + box.width, y, "◀", LIT);
}

/** As many facts as the band has rows for. */
function drawPlayer(canvas: Canvas, band: BandArea, place: Place, { result }: ViewModel): void {
  const { name, bot, toMove, dealer, partner, total, held, fines, seat } = place;
  const playing = result === null;
  const opening = playing ? place.opening : result.openings[seat];
  const role = partner ? t.partner() : bot && table.bot({ bot });
  const lit = toMove && playing;
  const title = `${lit ? "▸" : " "} ${shortName(name)}${role ? ` (${role})` : ""} `;
  const facts = [
    playing &&
      t.tally({ score: figure(total), held, fined: fines > 0, fines: fines * POINTS.fine }),
    opening && t.opened({ opening: describeOpening(opening) }),
    playing && fines > 0 && t.fines({ points: fines * POINTS.fine }),
    playing && dealer && table.dealer(),
  ].filter((fact) => typeof fact === "string");
  const top = band.y + (band.tall ? 1 : 0);
  canvas.write(band.x, top, title.slice(0, NAME_WIDTH - 1), {
    ...(lit ? LIT : ON_TABLE),
    bold: true,
  });
  for (const [row, fact] of facts.slice(0, band.y + band.height - top - 1).entries()) {
    canvas.write(band.x + 2, top + 1 + row, fact.slice(0, NAME_WIDTH - 3), FAINT);
  }
}

/** The top of a player's discards and, where there is room, those under it. */
function drawPile(
  canvas: Canvas,
  band: BandArea,
  { pile, corner }: Place,
  screen: Okey101Screen,
  { task, held, snapshot }: ViewModel,
): void {
  const area = { ...band, x: band.x + band.width - PILE_WIDTH, width: PILE_WIDTH };
  const takes = corner === "nearLeft" && task === "draw";
  const throws = corner === "nearRight" && task === "discard";
  const cue = takes ? t.cueTake() : throws ? t.cueDiscard() : "";
  const { small } = TILE_SIZES;
  const { tall } = band;
  const middle = area.x + PILE_WIDTH / 2;
  const [top, ...under] = pile.toReversed();
  const below = area.y + (tall ? small.height : 1);
  const spare = area.y + area.height - below - 1;
  if (!tall) canvas.centre(middle, area.y, top ? ` ${top} ` : "··", top ? chipStyle(top) : FAINT);
  else if (top === undefined) drawSpace(canvas, middle - 2, area.y, small);
  else drawTile(canvas, middle - 2, area.y, top, { size: small, okey: top === snapshot.view.okey });
  if (spare >= 0) canvas.centre(middle + 1, below, `${cue} `, BRASS);
  for (const [at, tile] of under.slice(0, tall ? 2 * spare : 0).entries()) {
    const [x, y] = [middle - 4 + 4 * (at % 2), below + 1 + Math.floor(at / 2)];
    canvas.write(x, y, tile.padEnd(3), chipStyle(tile));
  }
  canvas.onClick(area, ({ button }) => {
    if (button === "left" && takes) screen.take();
    else if (button === "left" && throws && held !== null) void screen.discard();
    else screen.open("piles");
  });
}
