import {
  arrange,
  closestDiscards,
  distanceOf,
  FALSE_JOKER,
  finishingDiscards,
  type Move,
  type Tile,
  type View,
} from "@pegbox/core/okey";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/okey-guide";

/** Deals an okey, a false joker and the indicator's twin, and a win within a few turns. */
export const GUIDE_SEED = "guide-3525";

export interface Tip {
  readonly message: Message;
  /** What the learner is asked to do, if anything. */
  readonly asks: Move | { readonly type: "sort" } | null;
}

/** Follows the table and not a script, so a learner who strays is still guided. */
export function tipFor(view: View, sorted: boolean): Tip {
  const { rack, indicator, okey, offered } = view;
  if (view.turn !== view.viewer) return { message: asideFor(view), asks: null };
  if (!sorted) {
    return {
      message: m.sort(),
      asks: { type: "sort" },
    };
  }
  if (view.mayShow) {
    return {
      message: m.show({ indicator }),
      asks: { type: "show" },
    };
  }
  if (view.step === "draw" && offered !== null) {
    return distanceOf([...rack, offered], indicator) < distanceOf(rack, indicator)
      ? {
          message: m.take({ offered }),
          asks: { type: "take" },
        }
      : {
          message: m.draw({ offered }),
          asks: { type: "draw" },
        };
  }
  const last = bestFinish(view);
  if (last !== null) {
    return {
      message: m.finish({ tile: last }),
      asks: { type: "finish", tile: last },
    };
  }
  const { loose } = arrange(rack, indicator);
  const spare = closestDiscards(rack, indicator).filter((tile) => tile !== okey);
  const tile = spare.find((one) => loose.includes(one)) ?? spare[0] ?? okey;
  const { drawn } = view;
  const message = drawn === null ? m.firstDiscard({ okey, tile }) : m.discard({ drawn, tile });
  return { message, asks: { type: "discard", tile } };
}

/** The tile to put in the middle, if the viewer can win now. The okey scores most. */
export function bestFinish({ rack, indicator, okey, step, turn, viewer }: View): Tile | null {
  const tiles = step === "discard" && turn === viewer ? finishingDiscards(rack, indicator) : [];
  return tiles.includes(okey) ? okey : (tiles[0] ?? null);
}

/** Something to read while the others play: one for each round of the table. */
function asideFor({ discards, taken, okey, rack }: View): Message {
  const rounds = (discards[0]?.length ?? 0) + (taken[1]?.length ?? 0);
  if (rounds <= 1) return m.turnOrder();
  return rounds === 2 && rack.includes(FALSE_JOKER) ? m.falseJoker({ okey }) : m.otherWins();
}
