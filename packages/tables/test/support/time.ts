import { onTestFinished } from "vitest";

const realNow = Date.now;

/** Moves `Date.now` on at a stroke. Timers keep to real time, as sockets and databases need. */
export function skipSeconds(seconds: number) {
  const before = Date.now;
  Date.now = () => before() + seconds * 1000;
  onTestFinished(() => {
    Date.now = realNow;
  });
}
