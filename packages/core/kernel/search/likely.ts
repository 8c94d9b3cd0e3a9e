// What sets of each size tend to cost on this board. It steers the searches, and proves nothing.
import { codeCount } from "../codes";
import { freeFrom, heapTop } from "../heap";
import { everyCode, split } from "../sets";
import { Shape } from "../symmetry/shape";
import { Symmetry } from "../symmetry/symmetry";

/** A guess chosen for a set parts it a little better than the best opening parts the board. */
const CHOSEN_GAIN = 1.12;

/** How many times fewer codes a good guess leaves. */
export let spread: f64 = 0;

/** Takes the spread from the opening that tells most. */
export function measureSpread(): void {
  const top = heapTop();
  const codes = everyCode();
  const openings = Symmetry.of(Shape.of(codes)).distinctGuesses();
  let entropy: f64 = 0;
  for (let index = 0; index < openings.size; index++) {
    const start = heapTop();
    let sum: f64 = 0;
    for (let part = split(codes, openings.codes[index]); part !== null; part = part!.next) {
      sum += part.size * Math.log(part.size);
    }
    entropy = max(entropy, Math.log(codeCount) - sum / codeCount);
    freeFrom(start);
  }
  spread = max(2, CHOSEN_GAIN * Math.exp(entropy));
  freeFrom(top);
}

/** What so many codes tend to cost beyond one guess for the first and two for each other. */
export function likelyExcess(size: i32): f64 {
  if (size <= 2) return 0;
  const crowding = size / spread;
  return (size * Math.log(1 + crowding * crowding)) / (2 * Math.log(spread));
}
