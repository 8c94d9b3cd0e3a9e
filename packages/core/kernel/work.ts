// Work is counted in units of about a nanosecond. Unlike time, it is the same in every run.
import { outOfWork } from "./host";

let done: f64 = 0;
let limit: f64 = Infinity;

export function workDone(): f64 {
  return done;
}

export function allowWork(more: f64): void {
  limit = done + more;
}

export function spend(work: f64): void {
  done += work;
  if (done > limit) outOfWork();
}
