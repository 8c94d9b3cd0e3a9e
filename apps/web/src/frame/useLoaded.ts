import { ok, type Refused, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/web";
import { reasonOf, type Store } from "@pegbox/play";
import { useEffect, useState } from "react";
import { browserStore } from "./browserStore.ts";

/**
 * Something read from the store: null until it is in, and read again on coming back to the page.
 * `load` must change only when another is wanted.
 */
export function useLoaded<Value>(load: (store: Store) => Promise<Value>): Result<Value> | null {
  const [loaded, setLoaded] = useState<Result<Value> | null>(null);
  useEffect(() => {
    const wanted = new AbortController();
    async function read(): Promise<void> {
      const result = await load(browserStore).then(ok, unreadableStore);
      if (!wanted.signal.aborted) setLoaded(result);
    }
    void read();
    document.addEventListener("visibilitychange", () => document.hidden || read(), {
      signal: wanted.signal,
    });
    return () => wanted.abort();
  }, [load]);
  return loaded;
}

export function unreadableStore(error: unknown): Refused {
  return refuse("unreadable-store", m.unreadableStore({ reason: reasonOf(error) }));
}
