import type { Random } from "@pegbox/core";
import { arrangeMelds, finishingDiscards, type Move, type View } from "@pegbox/core/okey";

const OVERLOOKS_DISCARD = 0.5;
const BREAKS_FRAGMENT = 0.4;

/**
 * Plays as beginners do: it never collects pairs, wants a discard only to complete a meld and
 * often misses even that, and often throws half of a promising fragment.
 */
export function easyMove({ rack, indicator, okey, offered }: View, random: Random): Move {
  if (offered !== null) {
    if (random.fraction() < OVERLOOKS_DISCARD) return { type: "draw" };
    const melded = (tiles: View["rack"]): number =>
      arrangeMelds(tiles, indicator).groups.flatMap((group) => group.tiles).length;
    const holding = [...rack, offered];
    const wins = finishingDiscards(holding, indicator).length > 0;
    return { type: wins || melded(holding) > melded(rack) + 1 ? "take" : "draw" };
  }
  const finishes = finishingDiscards(rack, indicator);
  if (finishes.length > 0) return { type: "finish", tile: random.pick(finishes) };
  const { fragments, loose } = arrangeMelds(rack, indicator);
  const careless = random.fraction() < BREAKS_FRAGMENT ? fragments.flat() : [];
  const choices = [careless, loose, fragments.flat(), rack]
    .map((tiles) => tiles.filter((tile) => tile !== okey))
    .find((tiles) => tiles.length > 0);
  return { type: "discard", tile: random.pick(choices ?? rack) };
}
