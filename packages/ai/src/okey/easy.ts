import type { Random } from "@pegbox/core";
import { arrangeMelds, finishingDiscards, type Move, type View } from "@pegbox/core/okey";

const OVERLOOKS_DISCARD = 0.3;
const BREAKS_FRAGMENT = 0.25;

/**
 * Plays as beginners do: it never collects pairs, wants a discard only to complete a meld and
 * sometimes misses even that, and now and then throws half of a promising fragment.
 */
export function easyMove({ rack, indicator, okey, offered }: View, random: Random): Move {
  if (offered !== null) {
    const melded = (tiles: View["rack"]): number =>
      arrangeMelds(tiles, indicator).groups.flatMap((group) => group.tiles).length;
    const wanted = melded([...rack, offered]) > melded(rack) + 1;
    const wins = finishingDiscards([...rack, offered], indicator).length > 0;
    return { type: wins || (wanted && random.fraction() >= OVERLOOKS_DISCARD) ? "take" : "draw" };
  }
  const finishes = finishingDiscards(rack, indicator);
  if (finishes.length > 0) return { type: "finish", tile: random.pick(finishes) };
  const { fragments, loose } = arrangeMelds(rack, indicator);
  const unmelded = [...loose, ...fragments.flat()];
  const choices = [random.fraction() < BREAKS_FRAGMENT ? unmelded : loose, unmelded, rack]
    .map((tiles) => tiles.filter((tile) => tile !== okey))
    .find((tiles) => tiles.length > 0);
  return { type: "discard", tile: random.pick(choices ?? rack) };
}
