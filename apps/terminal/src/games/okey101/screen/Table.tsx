import { t as table } from "@pegbox/messages/okey-screen";
import {
  logOf,
  type Okey101Screen,
  type RackTile,
  type ViewModel,
} from "@pegbox/play/games/okey101/screen";
import type { ReactElement } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import type { Size } from "../../../frame/screen/terminal.ts";
import { type Area, type Canvas, createCanvas } from "../../okey/screen/canvas.ts";
import { drawLog } from "../../okey/screen/log.ts";
import {
  drawCover,
  drawRack,
  type RackMarks,
  rackHeight,
  tileSizeFor,
} from "../../okey/screen/rack.ts";
import { tableIn } from "../../okey/screen/room.ts";
import { drawFelt } from "./felt.ts";
import { SIGNS } from "./melds.ts";
import { drawMiddle, drawMiddleLine, drawWorth } from "./middle.ts";
import { drawResult } from "./result.ts";

const NARROWEST_FELT = 80;
const NARROWEST_SIDE = 32;
/** The stock, the indicator and the okey, with their names. */
const MIDDLE_ROWS = 4;
const RESULT_ROWS = 16;
/** The least that shows a hand's table under its result. */
const FELT_ROWS = 10;

const MARKS: RackMarks<RackTile> = {
  // The points go between two tiles, where the cursor never hides them.
  label: ({ kind, tiles, points }, pitch) =>
    kind === "pair" ? table.group({ kind }) : `${points}${"─".repeat((tiles.length % 2) * pitch)}`,
  sign: ({ swaps, fine }) => (swaps ? SIGNS.swap : fine === "fits" ? SIGNS.add : ""),
};

interface Props {
  readonly screen: Okey101Screen;
  readonly viewModel: ViewModel;
  readonly room: Size;
}

/** The felt over the rack or, when a hand has ended, its result. A wide window adds the log. */
export function Table({ screen, viewModel, room }: Props): ReactElement {
  const whole = tableIn(room);
  const canvas = createCanvas(whole.width, whole.height);
  const { result } = viewModel;
  const width = whole.width - sideWidthFor(whole.width);
  if (result === null) drawPlay(canvas, whole, width, screen, viewModel);
  else {
    const y = whole.height - RESULT_ROWS < FELT_ROWS ? whole.height : RESULT_ROWS;
    drawResult(canvas, { ...whole, width, height: y }, viewModel, result);
    if (y < whole.height)
      drawFelt(canvas, { x: 0, y, width, height: whole.height - y }, screen, viewModel);
    if (width < whole.width)
      addLog(canvas, { ...whole, x: width, width: whole.width - width }, screen, viewModel);
  }
  return (
    <Clickable onClick={canvas.click}>
      <Lines lines={canvas.lines()} />
    </Clickable>
  );
}

function drawPlay(
  canvas: Canvas,
  whole: Area,
  width: number,
  screen: Okey101Screen,
  viewModel: ViewModel,
): void {
  const { rack, snapshot } = viewModel;
  const size = tileSizeFor({ columns: whole.width, rows: whole.height });
  const edge = whole.height - rackHeight(size) - 1;
  const top = width < whole.width ? 0 : 1;
  drawFelt(canvas, { x: 0, y: top, width, height: edge - top }, screen, viewModel);
  if (top > 0) drawMiddleLine(canvas, { ...whole, height: top }, screen, viewModel);
  else {
    const side = { x: width, y: 0, width: whole.width - width, height: MIDDLE_ROWS };
    drawMiddle(canvas, side, screen, viewModel);
    addLog(canvas, { ...side, y: MIDDLE_ROWS, height: edge - MIDDLE_ROWS }, screen, viewModel);
  }
  drawWorth(canvas, { ...whole, y: edge, height: 1 }, screen, viewModel);
  const below = { ...whole, y: edge + 1, height: rackHeight(size) };
  if (rack === null) drawCover(canvas, below, screen, viewModel);
  else
    drawRack(canvas, below, size, { ...viewModel, rack, okey: snapshot.view.okey }, screen, MARKS);
}

function addLog(
  canvas: Canvas,
  area: Area,
  screen: Okey101Screen,
  { snapshot, log }: ViewModel,
): void {
  drawLog(canvas, area, logOf(snapshot, log));
  canvas.onClick(area, () => screen.open("log"));
}

/** Even, as the felt's width must be, and 0 if there is no room. */
function sideWidthFor(width: number): number {
  const spare = width - NARROWEST_FELT;
  return spare < NARROWEST_SIDE ? 0 : Math.min(spare, 2 * Math.round(width / 13) + 20);
}
