import { DOUBLE_PRESS_MS } from "@pegbox/play";
import type { Input } from "./input.ts";

/**
 * Passes inputs on, but drops the second of a double Enter and marks that of a double click. While
 * a page is loading the two may be any time apart, since the second is only impatience.
 */
export function guardDoublePresses(
  pass: (input: Input) => void,
  isLoading: () => boolean,
): (input: Input) => void {
  let last: Input | undefined;
  let lastAt = 0;

  function noteTime(): void {
    lastAt = performance.now();
  }

  return (input) => {
    const soon = performance.now() - lastAt < DOUBLE_PRESS_MS || isLoading();
    const again = soon && isAlike(input, last);
    last = input;
    noteTime();
    // Once more after the work that it sets off, during which no key is read.
    setImmediate(noteTime);
    if (typeof input !== "string") pass({ ...input, again });
    else if (!again) pass(input);
  };
}

function isAlike(input: Input, last: Input | undefined): boolean {
  if (typeof input === "string") return input === "Enter" && last === "Enter";
  return typeof last === "object" && last.y === input.y && Math.abs(last.x - input.x) <= 1;
}
