import { createSignal, type Observable } from "@pegbox/play";
import type { TableStore } from "./store/store.ts";

const HEARTBEAT_MS = 1000;
/** An instance that has missed its heartbeats for this long is not serving its players. */
const OUTAGE_MS = 4000;

/**
 * When service last resumed, as all instances agree: no turn is timed from before then. Service is
 * broken whenever any instance starts, stops, falls silent or fails to write.
 */
export interface Uptime extends Observable<number> {
  /** Brings the value up to date. It rejects while the database cannot be written. */
  confirm(): Promise<void>;
  /** Whether this instance has been out of touch with the store since this was last asked. */
  takeInterruption(): boolean;
  close(): Promise<void>;
}

export async function startUptime(store: TableStore): Promise<Uptime> {
  const resumedAt = createSignal(0);
  let failures = store.failedWrites();
  let interrupted = false;
  let sendingHeartbeat: Promise<void> | undefined;

  async function heartbeat(): Promise<void> {
    const began = Date.now();
    const silence = await store.presence.anySilent(began - OUTAGE_MS);
    const known = await store.presence.heartbeat(began);
    const failed = store.failedWrites();
    const broken = !known || failed > failures || Date.now() - began > OUTAGE_MS;
    interrupted ||= broken;
    if (broken || silence) await store.resume(Date.now());
    failures = failed;
    const latest = await store.resumedAt();
    if (latest !== resumedAt.snapshot()) resumedAt.set(latest);
  }

  function confirm(): Promise<void> {
    sendingHeartbeat ??= heartbeat().finally(() => {
      sendingHeartbeat = undefined;
    });
    return sendingHeartbeat;
  }

  await confirm();
  // The sweep logs a store that is out of reach.
  const timer = setInterval(() => confirm().catch(() => {}), HEARTBEAT_MS).unref();

  return {
    snapshot: resumedAt.snapshot,
    subscribe: resumedAt.subscribe,
    confirm,
    takeInterruption() {
      const was = interrupted;
      interrupted = false;
      return was;
    },
    async close() {
      clearInterval(timer);
      await Promise.allSettled([sendingHeartbeat]);
      await Promise.allSettled([store.resume(Date.now()), store.presence.leave()]);
    },
  };
}
