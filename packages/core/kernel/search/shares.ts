// How the slack that would rule out a guess is shared among its parts.
import { array, Ints } from "../heap";
import { CodeSet } from "../sets";
import { likelyExcess } from "./likely";

/** Claims are in these parts of a guess. */
const FINENESS = 16;

let likelyTotals: Ints | null = null;

/** By size, or else by how far each part's bound is likely to be from its total. */
export function reserveShares(largestSet: i32, byGap: bool): void {
  likelyTotals = null;
  if (!byGap) return;
  const totals = array<i32>(largestSet + 1);
  for (let size = 0; size <= largestSet; size++) {
    totals[size] = i32(FINENESS * (2 * size - 1 + 0.95 * likelyExcess(size)));
  }
  likelyTotals = totals;
}

/** A bound that is far below the total is cheap to raise, and the last step to it is the dearest. */
export function claimOf(part: CodeSet): i32 {
  const totals = likelyTotals;
  if (totals === null) return part.size;
  return max(totals[part.size] - FINENESS * part.lower, i32(2 * Math.sqrt(part.size)));
}
