import { logOf, type OkeyScreen, type ViewModel } from "@pegbox/play/games/okey";
import type { ReactElement } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import type { Size } from "../../../frame/screen/terminal.ts";
import { type Area, createCanvas } from "./canvas.ts";
import { drawFelt } from "./felt.ts";
import { drawLog } from "./log.ts";
import { drawCover, drawRack, rackHeight, tileSizeFor } from "./rack.ts";
import { drawResult, resultHeight } from "./result.ts";
import { tableIn } from "./room.ts";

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
  const whole = tableIn(room);
  const { width, height } = whole;
  const size = tileSizeFor({ columns: width, rows: height });
  const canvas = createCanvas(width, height);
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
