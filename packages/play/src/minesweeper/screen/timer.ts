/** Time played: what is banked, and since when it has been running, if it is. */
export interface Timer {
  readonly banked: number;
  readonly since: number | null;
}

export function elapsed({ banked, since }: Timer): number {
  return since === null ? banked : banked + Math.max(0, Date.now() - since);
}

export function runTimer(timer: Timer, running: boolean): Timer {
  if (running === (timer.since !== null)) return timer;
  return { banked: elapsed(timer), since: running ? Date.now() : null };
}
