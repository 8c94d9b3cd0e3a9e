import type { Result } from "@pegbox/core";
import type { GameHistories, Store } from "@pegbox/play";
import type { Family } from "@pegbox/play/catalogue";
import { playedFamilies } from "@pegbox/play/features/history";
import { hasAnySeat } from "@pegbox/tables/client";
import { useCallback, useEffect, useState } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { useLoaded } from "../../frame/useLoaded.ts";

/**
 * Something read from the player's games, and the way to read it again. It is also read again if
 * matches turn out to have ended at tables while the player was away. Only the games that have been
 * played are loaded, so that the page does not grow with the catalogue.
 */
export function useGames<Value>(
  read: (store: Store, histories: GameHistories, played: readonly Family[]) => Promise<Value>,
  histories: GameHistories,
): [loaded: Result<Value> | null, reload: () => void] {
  // Only another function makes `useLoaded` read again.
  const newLoad = useCallback(
    () => async (store: Store) => read(store, histories, await playedFamilies(store)),
    [read, histories],
  );
  const [load, setLoad] = useState(newLoad);
  const reload = useCallback(() => setLoad(newLoad), [newLoad]);
  useEffect(() => {
    void fileEnded().then((filed) => filed > 0 && reload());
  }, [reload]);
  return [useLoaded(load), reload];
}

async function fileEnded(): Promise<number> {
  const seated = await hasAnySeat(browserStore).catch(() => false);
  return seated ? (await import("../tables/endedMatches.ts")).fileEnded() : 0;
}
