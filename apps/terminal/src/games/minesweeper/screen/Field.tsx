import type { Cell } from "@pegbox/core/minesweeper";
import type { Intent, MinesweeperScreen, ViewModel } from "@pegbox/play/games/minesweeper";
import { useTimer } from "@pegbox/play/games/minesweeper/react";
import { type ReactElement, useRef, useState } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import type { Click } from "../../../frame/screen/input.ts";
import { RawLines } from "../../../frame/screen/RawLines.tsx";
import { useHandler, useShell } from "../../../frame/screen/shell.ts";
import type { Size } from "../../../frame/screen/terminal.ts";
import { drawBoard } from "./board.ts";
import { useCheer } from "./useCheer.ts";
import { type Fit, fitBoard, follow, onBoard } from "./viewport.ts";

const INTENTS: Readonly<Record<Click["button"], Intent>> = {
  left: "open",
  middle: "chord",
  right: "mark",
};

const WHEEL = new Map<string, Cell>([
  ["WheelUp", [-3, 0]],
  ["WheelDown", [3, 0]],
  ["WheelLeft", [0, -3]],
  ["WheelRight", [0, 3]],
]);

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
  const corner = useCorner(viewModel, fit);
  const time = useTimer(viewModel.timer);
  const cheer = useCheer(viewModel.snapshot.view.ending?.outcome === "won");
  const lastOnCell = useRef(false);

  function onClick({ x, y, button, again }: Click): void {
    // Only a cell takes both halves of a double click: not the cover of a pause, nor the face.
    if (again && !lastOnCell.current) return;
    lastOnCell.current = !viewModel.paused && y > 0;
    const row = Math.floor((y - 1) / fit.tile.height);
    const column = Math.floor((x - fit.gutter) / fit.tile.width);
    if (viewModel.paused) screen.pause(false);
    else if (y === 0 && Math.abs(x - (fit.width >> 1)) <= 1) restart?.();
    else if (row >= 0 && row < fit.rows && column >= 0 && column < fit.columns) {
      screen.act(INTENTS[button], [corner[0] + row, corner[1] + column]);
    }
  }

  return (
    <Clickable repeats onClick={onClick}>
      <RawLines lines={drawBoard(viewModel, fit, corner, { time, cheer, trail })} />
    </Clickable>
  );
}

/** The top left cell in sight. It follows the cursor, but holds still under the mouse. */
function useCorner({ cursor, steered, snapshot }: ViewModel, fit: Fit): Cell {
  const { rules } = snapshot.view;
  const sight = `${fit.rows} ${fit.columns}`;
  const [held, hold] = useState(() => ({
    cursor,
    sight,
    corner: [cursor[0] - (fit.rows >> 1), cursor[1] - (fit.columns >> 1)] as Cell,
  }));
  const moved = (steered && cursor !== held.cursor) || sight !== held.sight;
  const corner = onBoard(rules, fit, moved ? follow(fit, held.corner, cursor) : held.corner);
  if (moved) hold({ cursor, sight, corner });

  useHandler(useShell().keyHandlers, (key) => {
    const step = WHEEL.get(key);
    if (step) hold({ cursor, sight, corner: [corner[0] + step[0], corner[1] + step[1]] });
    return step !== undefined;
  });
  return corner;
}
