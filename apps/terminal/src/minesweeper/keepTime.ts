import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { Sitting } from "@pegbox/play";
import type { MinesweeperScreen } from "@pegbox/play/minesweeper";
import { beforeLeaving } from "../frame/exit.ts";

/** Has the timer stopped and stored if the program ends. Returns the way to close the screen. */
export function keepTime(screen: MinesweeperScreen, sitting: Sitting<Minesweeper>): () => void {
  const callOff = beforeLeaving(() => {
    screen.close();
    return sitting.close();
  });
  return () => {
    callOff();
    screen.close();
  };
}
