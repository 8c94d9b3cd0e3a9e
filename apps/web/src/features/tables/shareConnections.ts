import type { TableConnection } from "@pegbox/tables/client";

/** Over plain HTTP a browser has six connections to a host, for all of its tabs together. */
const STREAMS = 3;

/**
 * Lets the tabs that were looked at last keep a stream open, and has the others poll. Tabs tell
 * each other by BroadcastChannel, because Web Locks need a secure context. Returns the way to stop.
 */
export function shareConnections(connection: TableConnection): () => void {
  const channel = new BroadcastChannel("pegbox:streams");
  const tab = Math.random();
  const newer = new Set<number>();
  const streaming = (): boolean => newer.size < STREAMS;

  channel.onmessage = ({ data }: MessageEvent<{ tab: number; left: boolean }>) => {
    const was = streaming();
    if (data.left) newer.delete(data.tab);
    else newer.add(data.tab);
    if (was !== streaming()) connection.restart(was ? "poll" : "stream");
  };

  function claim(): void {
    newer.clear();
    channel.postMessage({ tab, left: false });
  }

  // After sleep, a stream may be dead without knowing it.
  function wake(): void {
    if (document.hidden) return;
    claim();
    connection.restart("stream");
  }

  const listening = new AbortController();
  const { signal } = listening;
  const leave = (): void => channel.postMessage({ tab, left: true });
  document.addEventListener("visibilitychange", wake, { signal });
  window.addEventListener("online", wake, { signal });
  window.addEventListener("focus", () => (streaming() ? claim() : wake()), { signal });
  window.addEventListener("pagehide", leave, { signal });
  claim();

  return () => {
    leave();
    listening.abort();
    channel.close();
  };
}
