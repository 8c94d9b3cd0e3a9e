import { okeyOf } from "../../okey/tile.ts";
import { unwrap } from "../../result.ts";
import { extended, isShortSet, swapped } from "../meld.ts";
import type { Step } from "../move.ts";
import { applyStep, type Turn } from "../turn.ts";

/**
 * The turn as it is, and after each choice of okeys to take from the table. The player must have
 * opened. A set of three gets its fourth tile first.
 */
export function withSwaps(turn: Turn, from = 0): Turn[] {
  const { indicator, melds } = turn;
  const okey = okeyOf(indicator);
  const found = [turn];
  for (let meld = from; meld < melds.length; meld++) {
    const group = melds[meld]!;
    if (!group.tiles.includes(okey)) continue;
    for (const tile of new Set(turn.rack)) {
      if (swapped(group, tile, indicator)) {
        found.push(...withSwaps(unwrap(applyStep(turn, { type: "swap", meld, tile })), meld));
      } else if (tile !== okey && isShortSet(group) && extended(group, tile, indicator)) {
        const added = applyStep(turn, { type: "add", meld, tile });
        const swaps = added.ok ? withSwaps(added.value, meld) : [];
        found.push(...swaps.filter(({ steps }) => isSwapAt(meld, steps[turn.steps.length + 1])));
      }
    }
  }
  return found;
}

function isSwapAt(meld: number, step: Step | undefined): boolean {
  return step?.type === "swap" && step.meld === meld;
}
