import { CATALOGUE, FAMILIES, type Family, GAME_IDS } from "../../catalogue/index.ts";
import { collectionsOf } from "../collections.ts";
import type { Store } from "../store.ts";

/** The games of which the player has a record, in the catalogue's order. It loads none of them. */
export async function playedFamilies(store: Store): Promise<Family[]> {
  const played = new Set<Family>();
  await Promise.all(
    GAME_IDS.map(async (id) => {
      const { open, finished } = collectionsOf(id);
      const lists = await Promise.all([store.list(open), store.list(finished)]);
      if (lists.some(({ length }) => length > 0)) played.add(CATALOGUE[id].family);
    }),
  );
  return FAMILIES.filter((family) => played.has(family));
}
