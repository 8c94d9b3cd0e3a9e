import { lastOpenAt, type Store } from "@pegbox/play";
import type { GameEntry } from "./game.ts";

/** The games with a match to go on with, the latest first. */
export async function unfinishedGames(
  games: readonly GameEntry[],
  store: Store,
): Promise<GameEntry[]> {
  const times = await Promise.all(games.map((game) => lastOpenAt(store, game.name)));
  return games
    .flatMap((game, index) => (times[index] == null ? [] : [{ game, at: times[index] }]))
    .sort((a, b) => b.at - a.at)
    .map(({ game }) => game);
}
