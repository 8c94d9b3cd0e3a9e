import type { Replay, TrailPoint } from "@pegbox/core/minesweeper/replay";

/** The untouched board is shown for this long before the game's clock starts. */
const LEAD_MS = 400;
/** No person keeps up a move this often: the game was piped in, or played by the computer. */
const FASTEST_MS = 25;
const EVEN_MS = 250;
const TRAIL_MS = 700;

/** When things happen in a replay. A `time` is in milliseconds from the replay's start. */
export interface Schedule {
  readonly duration: number;
  /** When the move is made that leads to this step. */
  timeOf(step: number): number;
  /** How many moves have been made by then. */
  stepAt(time: number): number;
  /** What the game's own clock read. */
  clockAt(time: number): number;
  /** Where the cursor has just been. The last point is where it is. */
  trailAt(time: number): readonly TrailPoint[];
}

export function scheduleOf({ moves, trail }: Replay): Schedule {
  const timed = (moves.at(-1)?.clock ?? 0) >= FASTEST_MS * moves.length;
  const times = moves.map(({ clock }, index) => LEAD_MS + (timed ? clock : EVEN_MS * index));
  const clocks = trail.map(({ clock }) => clock);
  const stepAt = (time: number): number => countUpTo(times, time);
  const clockAt = (time: number): number =>
    timed ? Math.max(0, time - LEAD_MS) : (moves[stepAt(time) - 1]?.clock ?? 0);
  return {
    duration: times.at(-1) ?? 0,
    timeOf: (step) => times[step - 1] ?? 0,
    stepAt,
    clockAt,
    trailAt(time) {
      const end = countUpTo(clocks, clockAt(time));
      return trail.slice(Math.max(0, countUpTo(clocks, clockAt(time) - TRAIL_MS) - 1), end);
    },
  };
}

function countUpTo(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
