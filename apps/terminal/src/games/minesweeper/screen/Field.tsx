import type { Cell } from "@pegbox/core/minesweeper";
import type { Intent, MinesweeperScreen, ViewModel } from "@pegbox/play/games/minesweeper";
import { useTimer } from "@pegbox/play/games/minesweeper/react";
import { type ReactElement, useRef } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import type { Click } from "../../../frame/screen/input.ts";
import { RawLines } from "../../../frame/screen/RawLines.tsx";
import type { Size } from "../../../frame/screen/terminal.ts";
import { drawBoard } from "./board.ts";
import { cellUnder } from "./frame.ts";
import { useCheer } from "./useCheer.ts";
import { useCorner } from "./useCorner.ts";
import { fitBoard } from "./viewport.ts";

const INTENTS: Readonly<Record<Click["button"], Intent>> = {
  left: "open",
  middle: "chord",
  right: "mark",
};

interface Props {
  readonly screen: MinesweeperScreen;
  readonly viewModel: ViewModel;
  readonly room: Size;
  /** For a click on the face. */
  readonly restart: (() => void) | undefined;
  /** In a replay, the cells that the cursor has just crossed. */
  readonly trail?: readonly Cell[];
}

/** The board, or as much of it as there is room for. */
export function Field({ screen, viewModel, room, restart, trail }: Props): ReactElement {
  const fit = fitBoard(viewModel.snapshot.view.rules, room);
  const corner = useCorner(viewModel.snapshot.view.rules, viewModel, fit);
  const time = useTimer(viewModel.timer);
  const cheer = useCheer(viewModel.snapshot.view.ending?.outcome === "won");
  const lastOnCell = useRef(false);

  function onClick({ x, y, button, again }: Click): void {
    // Only a cell takes both halves of a double click: not the cover of a pause, nor the face.
    if (again && !lastOnCell.current) return;
    lastOnCell.current = !viewModel.paused && y > 0;
    const cell = cellUnder(fit, corner, { x, y });
    if (viewModel.paused) screen.pause(false);
    else if (y === 0 && Math.abs(x - (fit.width >> 1)) <= 1) restart?.();
    else if (cell !== null) screen.act(INTENTS[button], cell);
  }

  return (
    <Clickable repeats onClick={onClick}>
      <RawLines lines={drawBoard(viewModel, fit, corner, { time, cheer, trail })} />
    </Clickable>
  );
}
