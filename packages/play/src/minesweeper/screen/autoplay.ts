import { isHidden, type Minesweeper, type Move } from "@pegbox/core/minesweeper";
import type { Sitting } from "../../sitting.ts";
import type { Thinker } from "../../thinker.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { symbolAt } from "./cells.ts";

/** A few moves are made slowly enough to follow, and a long run of them quickly. */
const MOVE_MS = { least: 25, most: 120, run: 3000 };

/** Plays on until the game ends or `signal` stops it. `play` says whether its move was taken. */
export async function autoplay(
  sitting: Sitting<Minesweeper>,
  thinker: Thinker<MinesweeperJobs>,
  signal: AbortSignal,
  play: (move: Move) => Promise<boolean>,
): Promise<void> {
  for (let moved = true; moved && !sitting.snapshot().status.over; ) {
    // Not cancelled, since that would cost a new worker each time the player steps in.
    const moves = await thinker.run("nextMoves", sitting.snapshot().view);
    const wait = Math.max(MOVE_MS.least, Math.min(MOVE_MS.run / moves.length, MOVE_MS.most));
    moved = false;
    for (const move of moves) {
      if ("cell" in move && !isHidden(symbolAt(sitting.snapshot().view.rows, move.cell))) continue;
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (signal.aborted || sitting.snapshot().status.over) return;
      if (await play(move)) moved = true;
    }
  }
}
