import { isHidden, type Minesweeper, type Move } from "@pegbox/core/minesweeper";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { MatchHandle } from "../../../frame/matchHandle.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { symbolAt } from "./cells.ts";

/** A few moves are made slowly enough to follow, and a long run of them quickly. */
const MOVE_MS = { least: 25, most: 120, run: 3000 };
const SHORTEST_BATCH_MS = 30;

/** Waits before a move, which is one of a run of `moves`. */
export type Pace = (moves: number) => Promise<void>;

const wait = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export const watchable: Pace = (moves) =>
  wait(Math.max(MOVE_MS.least, Math.min(MOVE_MS.run / moves, MOVE_MS.most)));

/**
 * Plays in batches, between which the game is saved and signals are handled. A save takes longer as
 * the record grows, and so the batches lengthen with it: saving stays a fixed share of the time.
 */
export function flatOut(handle: MatchHandle<Minesweeper>): Pace {
  let restAt = 0;
  return async () => {
    const from = Date.now();
    if (from < restAt) return;
    await Promise.all([handle.settled(), wait(0)]);
    restAt = Date.now() + Math.max(SHORTEST_BATCH_MS, 3 * (Date.now() - from));
  };
}

/** Plays on until the game ends or `signal` stops it. `play` says whether its move was taken. */
export async function autoplay(
  handle: MatchHandle<Minesweeper>,
  runner: JobRunner<MinesweeperJobs>,
  pace: Pace,
  signal: AbortSignal,
  play: (move: Move) => Promise<boolean>,
): Promise<void> {
  // At a pace that a person can follow, there is time to think harder.
  const job = pace === watchable ? "carefulMoves" : "nextMoves";
  for (let moved = true; moved && !handle.snapshot().status.over; ) {
    // Not cancelled, since that would cost a new worker each time the player steps in.
    const moves = await runner.run(job, handle.snapshot().view);
    moved = false;
    for (const move of moves) {
      if ("cell" in move && !isHidden(symbolAt(handle.snapshot().view.rows, move.cell))) continue;
      await pace(moves.length);
      if (signal.aborted || handle.snapshot().status.over) return;
      if (await play(move)) moved = true;
    }
  }
}
