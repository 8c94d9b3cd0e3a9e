"use client";

import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { Sitting } from "@pegbox/play";
import { createMinesweeperScreen } from "@pegbox/play/minesweeper";
import { openMinesweeperReplay } from "@pegbox/play/minesweeper/journal";
import { type ReactNode, useCallback } from "react";
import { useScreen } from "../frame/useScreen.ts";
import { type ReplayedGame, ReplayPage } from "../journal/ReplayPage.tsx";
import { Board } from "./board/Board.tsx";
import { thinker } from "./thinker.ts";

const GAME: ReplayedGame<Minesweeper> = {
  title: "Minesweeper",
  open: (store, id) => openMinesweeperReplay(store, id, thinker),
  Board: StillBoard,
};

export function MinesweeperReplay(): ReactNode {
  return <ReplayPage game={GAME} />;
}

function StillBoard({ sitting }: { sitting: Sitting<Minesweeper> }): ReactNode {
  const screen = useScreen(useCallback(() => createMinesweeperScreen(sitting, thinker), [sitting]));
  if (screen === null) return null;
  const picture = screen.snapshot();
  const { last, clock } = picture.scene.view;
  // A screen opens with its cursor on the last move, which here marks it.
  const still = { playing: false, steered: last !== null, timer: { banked: clock, since: null } };
  return <Board screen={screen} picture={{ ...picture, ...still }} restart={undefined} still />;
}
