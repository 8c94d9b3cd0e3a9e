import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { MatchHandle } from "@pegbox/play";
import type { MinesweeperScreen } from "@pegbox/play/games/minesweeper";
import { beforeLeaving } from "../../frame/exit.ts";

/** Has the timer stopped and stored if the program ends. Returns the way to close the screen. */
export function keepTime(screen: MinesweeperScreen, handle: MatchHandle<Minesweeper>): () => void {
  const cancelCleanup = beforeLeaving(() => {
    screen.close();
    return handle.close();
  });
  return () => {
    cancelCleanup();
    screen.close();
  };
}
