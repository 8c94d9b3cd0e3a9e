import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import { logOf, type OkeyScreen, type ViewModel } from "@pegbox/play/games/okey";
import type { ReactElement } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import type { Size } from "../../../frame/screen/terminal.ts";
import { type Area, type Canvas, createCanvas } from "./canvas.ts";
import { drawFelt } from "./felt.ts";
import { drawLog } from "./log.ts";
import { drawEmptyRack, drawRack, rackHeight, tileSizeFor } from "./rack.ts";
import { drawResult, resultHeight } from "./result.ts";
import { BRASS, ON_TABLE } from "./tiles.ts";

const LARGEST: Size = { columns: 200, rows: 50 };
const NARROWEST_FELT = 78;
const NARROWEST_LOG = 30;
const LOG_ROWS = { least: 8, most: 16 };

interface Props {
  readonly screen: OkeyScreen;
  readonly viewModel: ViewModel;
  readonly room: Size;
}

/** The felt and the log over the rack or, when a hand has ended, its result over the log. */
export function Table({ screen, viewModel, room }: Props): ReactElement {
  const width = Math.min(room.columns - (room.columns % 2), LARGEST.columns);
  const height = Math.min(room.rows, LARGEST.rows);
  const size = tileSizeFor({ columns: width, rows: height });
  const canvas = createCanvas(width, height);
  const whole = { x: 0, y: 0, width, height };
  const { result, rack, snapshot } = viewModel;

  function addLog(area: Area): void {
    drawLog(canvas, area, logOf(snapshot, viewModel.log));
    canvas.onClick(area, () => screen.open("log"));
  }

  if (result === null) {
    const y = height - rackHeight(size);
    const x = width - logWidthFor(width);
    drawFelt(canvas, { ...whole, width: x, height: y }, size, screen, viewModel);
    if (x < width) addLog({ x, y: 0, width: width - x, height: y });
    const below = { ...whole, y, height: height - y };
    if (rack === null) drawCover(canvas, below, screen, viewModel);
    else drawRack(canvas, below, size, { ...viewModel, rack, okey: snapshot.view.okey }, screen);
  } else {
    const spare = Math.min(height - resultHeight(size) - 2, LOG_ROWS.most);
    const y = spare < LOG_ROWS.least ? height : height - spare;
    drawResult(canvas, { ...whole, height: y }, size, viewModel, result);
    if (y < height) addLog({ ...whole, y, height: spare });
  }
  return (
    <Clickable onClick={canvas.click}>
      <Lines lines={canvas.lines()} />
    </Clickable>
  );
}

/** Even, as the felt's width must be, and 0 if there is no room. */
function logWidthFor(width: number): number {
  const spare = width - NARROWEST_FELT;
  return spare < NARROWEST_LOG ? 0 : Math.min(spare, 2 * Math.round(width / 13) + 24);
}

function drawCover(canvas: Canvas, area: Area, screen: OkeyScreen, viewModel: ViewModel): void {
  drawEmptyRack(canvas, area);
  const middle = area.x + area.width / 2;
  if (viewModel.task === "handover") {
    canvas.centre(middle, area.y + 1, t.yourTurn({ name: viewModel.places[0]?.name ?? "" }), BRASS);
    canvas.centre(middle, area.y + area.height / 2 + 1, t.pressReady(), ON_TABLE);
    canvas.onClick(area, screen.proceed);
  } else {
    const watching = viewModel.snapshot.viewer === "spectator";
    const text = watching ? table.watching() : table.racksHidden();
    canvas.centre(middle, area.y + 1, text, ON_TABLE);
  }
}
