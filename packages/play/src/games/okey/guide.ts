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

/** The kind of help that marks a match as beginning with the guided hand. */
export const GUIDE = "guide";

/** Deals an okey, a false joker and the indicator's twin, and a win within a few turns. */
export const GUIDE_SEED = "guide-3525";

export const GUIDE_FAREWELL =
  "That is the whole game. The match goes on without the guide, and Hint is always there.";

export interface Tip {
  readonly text: string;
  /** What the learner is asked to do, if anything. */
  readonly asks: Move | { readonly type: "sort" } | null;
}

/** Follows the table and not a script, so a learner who strays is still guided. */
export function tipFor(view: View, sorted: boolean): Tip {
  const { rack, indicator, okey, offered } = view;
  if (view.turn !== view.viewer) return { text: asideFor(view), asks: null };
  if (!sorted) {
    return {
      text: "To win, get 14 tiles into melds: runs of one colour, like B4 B5 B6, or sets of one number, like R9 Y9 K9. Choose Sort to see what you have.",
      asks: { type: "sort" },
    };
  }
  if (view.mayShow) {
    return {
      text: `Complete melds are marked. The tile turned up in the middle, ${indicator}, is the indicator, and you hold its twin. Choose Show twin: the others lose a point.`,
      asks: { type: "show" },
    };
  }
  if (view.step === "draw") {
    return offered !== null &&
      distanceOf([...rack, offered], indicator) < distanceOf(rack, indicator)
      ? {
          text: `The player on your left threw ${offered}, and it fits your rack. Take it instead of drawing.`,
          asks: { type: "take" },
        }
      : {
          text: `Your turn starts with a new tile. You could take ${offered} from your left, but it does not help, so draw from the stock.`,
          asks: { type: "draw" },
        };
  }
  const last = bestFinish(view);
  if (last !== null) {
    return {
      text: `All but ${last} now fit together; Sort shows how. Choose Finish to put it in the middle and win the hand.`,
      asks: { type: "finish", tile: last },
    };
  }
  const { loose } = arrange(rack, indicator);
  const spare = closestDiscards(rack, indicator).filter((tile) => tile !== okey);
  const tile = spare.find((one) => loose.includes(one)) ?? spare[0] ?? okey;
  const lead =
    view.drawn === null
      ? `The tile one above the indicator, ${okey}, is the okey: it is wild, so keep it. You start with 15 tiles, one too many.`
      : `You got ${view.drawn}. Move it where it fits, or Sort again. Every turn ends with a discard.`;
  return { text: `${lead} Discard ${tile}, which does least.`, asks: { type: "discard", tile } };
}

/** The tile to put in the middle, if the viewer can win now. The okey scores most. */
export function bestFinish({ rack, indicator, okey, step, turn, viewer }: View): Tile | null {
  const tiles = step === "discard" && turn === viewer ? finishingDiscards(rack, indicator) : [];
  return tiles.includes(okey) ? okey : (tiles[0] ?? null);
}

/** Something to read while the others play: one for each round of the table. */
function asideFor({ discards, taken, okey, rack }: View): string {
  const rounds = (discards[0]?.length ?? 0) + (taken[1]?.length ?? 0);
  if (rounds <= 1) return "Play passes to the right. Each player takes one tile and discards one.";
  return rounds === 2 && rack.includes(FALSE_JOKER)
    ? `Your false joker is not wild: it plays as a plain ${okey}.`
    : "Seven pairs also wins, and so does a run ending 12, 13, 1.";
}
