import type { OkeyScreen, ViewModel } from "@pegbox/play/games/okey";
import type { ReactElement } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import type { Size } from "../../../frame/screen/terminal.ts";
import { createCanvas } from "./canvas.ts";
import { drawFelt } from "./felt.ts";
import { drawRack, RACK_HEIGHT } from "./rack.ts";
import { drawResult } from "./result.ts";

const LARGEST: Size = { columns: 110, rows: 26 };

interface Props {
  readonly screen: OkeyScreen;
  readonly viewModel: ViewModel;
  readonly room: Size;
}

/** The felt over the rack or, when a hand has ended, its result. */
export function Table({ screen, viewModel, room }: Props): ReactElement {
  const width = Math.min(room.columns - (room.columns % 2), LARGEST.columns);
  const height = Math.min(room.rows, LARGEST.rows);
  const canvas = createCanvas(width, height);
  const whole = { x: 0, y: 0, width, height };
  if (viewModel.result === null) {
    const y = height - RACK_HEIGHT;
    drawFelt(canvas, { ...whole, height: y }, screen, viewModel);
    drawRack(canvas, { ...whole, y, height: RACK_HEIGHT }, screen, viewModel);
  } else drawResult(canvas, whole, viewModel, viewModel.result);
  return (
    <Clickable onClick={canvas.click}>
      <Lines lines={canvas.lines()} />
    </Clickable>
  );
}
