import type { Result } from "@pegbox/core";
import type { GameHistories, Store } from "@pegbox/play";
import { useCallback, useEffect, useState } from "react";
import { useLoaded } from "../../frame/useLoaded.ts";

/**
 * Something read from the player's games, and the way to read it again. It is also read again if
 * matches turn out to have ended at tables while the player was away.
 */
export function useGames<Value>(
  read: (store: Store, histories: GameHistories) => Promise<Value>,
  histories: GameHistories,
): [loaded: Result<Value> | null, reload: () => void] {
  const [load, setLoad] = useState(() => (store: Store) => read(store, histories));
  // Only another function makes `useLoaded` read again.
  const reload = useCallback(
    () => setLoad(() => (store: Store) => read(store, histories)),
    [read, histories],
  );
  useEffect(() => {
    void import("../tables/endedMatches.ts")
      .then(({ fileEnded }) => fileEnded())
      .then((filed) => filed > 0 && reload());
  }, [reload]);
  return [useLoaded(load), reload];
}
