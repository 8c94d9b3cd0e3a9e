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
  RICH,
  TILE_SIZES,
} from "../../okey/screen/tiles.ts";
import { shortName } from "../../okey/sheet.ts";
import { figure } from "../sheet.ts";
import { layBands } from "./bands.ts";
import { SIGNS } from "./melds.ts";

const NAME_WIDTH = 21;
const PILE_WIDTH = 9;
/** Every other band is a shade darker. */
const DARK_FELT = [235] as const;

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
  const width = area.width - NAME_WIDTH - PILE_WIDTH - 1;
  const { shape, bands } = layBands(
    places.map(({ seat }) => melds.filter(({ owner }) => owner === seat)),
    okey,
    { width, height: area.height },
  );
  let y = area.y;
  for (const [at, place] of places.entries()) {
    const { rows = 0, melds: placed = [] } = bands[at] ?? {};
    const band = { ...area, y, height: rows };
    const left = area.x + NAME_WIDTH;
    canvas.fill(band, { paper: at % 2 === 0 ? FELT : DARK_FELT });
    drawPlayer(canvas, band, place, viewModel);
    if (result === null) drawPile(canvas, band, place, screen, viewModel);
    if (placed.length === 0)
      canvas.write(left, y + Math.floor((rows - 1) / 2), t.unopened(), FAINT);
    if (place.side === "near")
      canvas.onClick({ ...band, x: left, width }, () => screen.lay(held ?? undefined));
    for (const { meld, ...spot } of placed) {
      const box = { x: left + spot.x, y: y + spot.y, width: spot.width, height: shape.height };
      shape.draw(canvas, box.x, box.y, meld, okey);
      drawSigns(canvas, box, meld);
      canvas.onClick(box, ({ x }) =>
        screen.addTo(meld.index, undefined, x < box.x + box.width / 2 ? "low" : "high"),
      );
    }
    y += rows;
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
function drawPlayer(
  canvas: Canvas,
  band: Area,
  place: Place,
  { snapshot, result }: ViewModel,
): void {
  const { name, bot, toMove, dealer, partner, score, total, held, fines, seat } = place;
  const playing = result === null;
  const opening = playing ? place.opening : result.openings[seat];
  const role = partner ? t.partner() : bot && table.bot({ bot });
  const lit = toMove && playing;
  const title = `${lit ? "▸" : " "} ${shortName(name)}${role ? ` (${role})` : ""} `;
  const facts = [
    playing && t.tally({ score: figure(score), held }),
    opening && t.opened({ opening: describeOpening(opening) }),
    playing && fines > 0 && t.fines({ points: fines * POINTS.fine }),
    playing && snapshot.view.rules.partners && t.together({ total: figure(total) }),
    playing && dealer && table.dealer(),
  ].filter((fact) => typeof fact === "string");
  const top = band.y + (band.height > 3 ? 1 : 0);
  canvas.write(band.x, top, title.slice(0, NAME_WIDTH - 1), {
    ...(lit ? LIT : ON_TABLE),
    bold: true,
  });
  for (const [row, fact] of facts.slice(0, band.y + band.height - top - 1).entries()) {
    canvas.write(band.x + 2, top + 1 + row, fact.slice(0, NAME_WIDTH - 3), FAINT);
  }
}

/** The top of a player's discards. */
function drawPile(
  canvas: Canvas,
  band: Area,
  { pile, corner }: Place,
  screen: Okey101Screen,
  { task, held, snapshot }: ViewModel,
): void {
  const area = { ...band, x: band.x + band.width - PILE_WIDTH, width: PILE_WIDTH };
  const takes = corner === "nearLeft" && task === "draw";
  const throws = corner === "nearRight" && task === "discard";
  const cue = takes ? t.cueTake() : throws ? t.cueDiscard() : "";
  const { small } = TILE_SIZES;
  const tall = band.height > small.height;
  const middle = area.x + Math.floor(PILE_WIDTH / 2);
  const top = pile.at(-1);
  if (!RICH) for (let row = 0; row < band.height; row++) canvas.write(area.x, band.y + row, "│");
  if (tall && top === undefined) drawSpace(canvas, middle - 1, area.y, small);
  else if (top === undefined) canvas.write(middle, area.y, "··", FAINT);
  else if (tall)
    drawTile(canvas, middle - 1, area.y, top, { size: small, okey: top === snapshot.view.okey });
  else canvas.centre(middle + 1, area.y, ` ${top} `, chipStyle(top));
  if (band.height > 1) canvas.centre(middle + 1, area.y + (tall ? small.height : 1), cue, BRASS);
  canvas.onClick(area, ({ button }) => {
    if (button === "left" && takes) screen.take();
    else if (button === "left" && throws && held !== null) void screen.discard();
    else screen.open("piles");
  });
}
