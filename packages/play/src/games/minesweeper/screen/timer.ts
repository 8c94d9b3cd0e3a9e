import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";

/** Time played: what is banked, and since when it has been running, if it is. */
export interface Timer {
  readonly banked: number;
  readonly since: number | null;
}

export function elapsed({ banked, since }: Timer): number {
  return since === null ? banked : banked + Math.max(0, Date.now() - since);
}

/** A race's timer runs from its start, and any other from the first reveal, while `active`. */
export function runTimer(
  timer: Timer,
  snapshot: MatchSnapshot<Minesweeper>,
  active: boolean,
): Timer {
  const { view, startsAt = null } = snapshot;
  if (view.ending !== null) return { banked: view.clock, since: null };
  if (startsAt !== null && active) return { banked: 0, since: startsAt };
  const running = active && view.revealed > 0;
  if (running === (timer.since !== null)) return timer;
  return { banked: elapsed(timer), since: running ? Date.now() : null };
}
