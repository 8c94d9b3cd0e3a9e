// Progress is a rough guess: each step of the search takes a share of the step that it is within.
import { progress } from "../host";
import { workDone } from "../work";

const DEEPEST = 12;
const LEAST_REPORTED = 0.0005;
/** About ten seconds. A job that is silent for long is taken to have hung. */
const MOST_SILENT_WORK: f64 = 1e10;

const ENDS = changetype<StaticArray<f64>>(memory.data(8 * DEEPEST));

let depth = 0;
let done: f64 = 0;
let reported: f64 = 0;
let workAtReport: f64 = 0;

export function resetProgress(): void {
  depth = 0;
  done = 0;
  reported = 0;
  ENDS[0] = 1;
}

/** How the time to solve a set grows with its size. */
export function effortOf(size: i32): f64 {
  return f64(size) * size * size;
}

/** The likelier a guess, the longer it takes to rule out, and the first must be solved in full. */
export function shareOfGuess(index: i32, count: i32): f64 {
  return max(index === 0 ? 0.25 : 0, 4 / f64(count - index + 3));
}

/** Begins a step that takes this share of what is left of the present one. */
export function beginStep(share: f64): void {
  if (++depth < DEEPEST) ENDS[depth] = done + share * (ENDS[depth - 1] - done);
}

export function endStep(): void {
  if (depth < DEEPEST) done = ENDS[depth];
  depth--;
  if (done < reported + LEAST_REPORTED && workDone() < workAtReport + MOST_SILENT_WORK) return;
  reported = done;
  workAtReport = workDone();
  progress(done);
}

/** For a search that has no steps, and whose host goes by the work done. */
export function stillWorking(): void {
  progress(done);
}
