import { lastOpenAt, type Store } from "@pegbox/play";
import { FAMILIES, type Family } from "@pegbox/play/catalogue";

/** The games with a match to go on with, the latest first. */
export async function unfinishedGames(store: Store): Promise<Family[]> {
  const times = await Promise.all(FAMILIES.map((game) => lastOpenAt(store, game)));
  return FAMILIES.flatMap((game, index) =>
    times[index] == null ? [] : [{ game, at: times[index] }],
  )
    .sort((a, b) => b.at - a.at)
    .map(({ game }) => game);
}
