import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { MatchHandle } from "@pegbox/play";
import type { MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import { createMinesweeperScreen } from "@pegbox/play/games/minesweeper";
import { minesweeperCommentator } from "@pegbox/play/games/minesweeper/history";
import { type ReactNode, useCallback } from "react";
import type { ReplayedGame } from "../../frame/replayedGame.ts";
import { useScreen } from "../../frame/useScreen.ts";
import { Board } from "./board/Board.tsx";
import { runner } from "./jobRunner.ts";

export const minesweeperReplay: ReplayedGame<Minesweeper, MinesweeperJobs> = {
  family: "minesweeper",
  commentator: minesweeperCommentator,
  runner,
  Board: ReplayBoard,
};

function ReplayBoard({ handle }: { handle: MatchHandle<Minesweeper> }): ReactNode {
  const screen = useScreen(useCallback(() => createMinesweeperScreen(handle, runner), [handle]));
  if (screen === null) return null;
  const viewModel = screen.snapshot();
  const { last, clock } = viewModel.snapshot.view;
  // A screen opens with its cursor on the last move, which here marks it.
  const still = { playing: false, steered: last !== null, timer: { banked: clock, since: null } };
  return <Board screen={screen} viewModel={{ ...viewModel, ...still }} restart={undefined} still />;
}
