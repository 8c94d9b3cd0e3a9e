import { refuse, type Seat, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import { TABLE_ID } from "../protocol.ts";
import { loadGame } from "./hosted.ts";
import { createLiveTable, type LiveTable, type Services } from "./liveTable.ts";
import { runScheduler } from "./scheduler.ts";
import { emptyTable } from "./table.ts";

/** The instance that has a table makes its scheduled move on time. Others step in when it is this late. */
const OVERDUE_MS = 2000;
/** An instance that has not been heard from for this long is taken for dead. */
const SILENCE_MS = 12_000;
const KEPT_UNUSED_MS = 5 * 60_000;
const DAY_MS = 24 * 60 * 60_000;

/** The tables that this instance has in memory, kept in step with the store. */
export interface TableCache {
  open(id: string): Promise<LiveTable>;
  /** Keeps a table in memory, and a seat connected, until the returned function is called. */
  watch(id: string, seat: Seat | null, onGone: () => void): Promise<() => void>;
  /** Keeps a seat connected for a while, with no stream. */
  lease(id: string, seat: Seat, seconds: number): Promise<void>;
  close(): Promise<void>;
}

interface Watcher {
  readonly seat: Seat | null;
  onGone(): void;
}

interface CachedTable {
  readonly opening: Promise<LiveTable>;
  readonly watchers: Set<Watcher>;
  usedAt: number;
}

export function createTableCache(services: Services): TableCache {
  const { games, store, uptime, limits, log } = services;
  const tables = new Map<string, CachedTable>();
  let sweeping: Promise<void> | undefined;
  let closed = false;

  function logFailure(error: unknown): void {
    if (!closed) log.warn({ err: error }, "the store could not be reached");
  }

  async function load(id: string): Promise<LiveTable> {
    const config = TABLE_ID.test(id) ? await store.config(id) : undefined;
    const hosted = config && (await loadGame(games, config.game));
    if (!config || !hosted) {
      return unwrap(refuse("no-table", m.noTable()));
    }
    const live = createLiveTable(emptyTable(config, hosted), services);
    try {
      await live.refreshPresence();
      await live.catchUp();
    } catch (error) {
      live.close();
      throw error;
    }
    const stopScheduler = runScheduler(live, services);
    return {
      ...live,
      close() {
        stopScheduler();
        live.close();
      },
    };
  }

  function cachedTable(id: string): CachedTable {
    let cached = tables.get(id);
    if (cached === undefined) {
      cached = { opening: load(id), watchers: new Set(), usedAt: 0 };
      cached.opening.catch(() => tables.delete(id));
      tables.set(id, cached);
    }
    cached.usedAt = Date.now();
    return cached;
  }

  function evict(id: string): void {
    const cached = tables.get(id);
    tables.delete(id);
    for (const watcher of cached?.watchers ?? []) watcher.onGone();
    cached?.opening.then((live) => live.close()).catch(() => {});
  }

  function refresh(id: string, what: "catchUp" | "refreshPresence"): Promise<void> | undefined {
    return tables
      .get(id)
      ?.opening.then((live) => live[what]())
      .catch(logFailure);
  }

  function seatsIn(cached: CachedTable | undefined): Seat[] {
    return [...new Set([...(cached?.watchers ?? [])].flatMap(({ seat }) => seat ?? []))];
  }

  // One write at a time, each of the seats as they are by then, so that none lands out of order.
  let reporting: Promise<unknown> = Promise.resolve();
  function reportPresence(id: string): Promise<unknown> {
    reporting = reporting
      .then(() => (closed ? undefined : store.presence.report(id, seatsIn(tables.get(id)))))
      .catch(logFailure);
    return reporting.then(() => refresh(id, "refreshPresence"));
  }

  async function sweep(): Promise<void> {
    const now = Date.now();
    // A report may have been lost, or an entry stored without the answer getting back.
    for (const id of uptime.takeInterruption() ? [...tables.keys()] : []) {
      await Promise.all([reportPresence(id), refresh(id, "catchUp")]);
    }
    for (const id of await store.presence.dropSilent(now - SILENCE_MS))
      await refresh(id, "refreshPresence");
    for (const id of await store.expire(now - limits.idleDays * DAY_MS)) evict(id);
    for (const id of await store.overdue(now - OVERDUE_MS)) {
      if (!closed) cachedTable(id);
      await refresh(id, "catchUp");
    }
    for (const [id, { watchers, usedAt }] of tables) {
      if (watchers.size === 0 && usedAt < now - KEPT_UNUSED_MS) evict(id);
    }
  }

  function sweepUnlessBusy(): void {
    sweeping ??= sweep()
      .catch(logFailure)
      .finally(() => {
        sweeping = undefined;
      });
  }

  store.listen((notice) => {
    if (notice.what === "gone") evict(notice.id);
    else if (notice.what !== "anything")
      void refresh(notice.id, notice.what === "entry" ? "catchUp" : "refreshPresence");
    else
      for (const id of tables.keys())
        void Promise.all([refresh(id, "catchUp"), refresh(id, "refreshPresence")]);
  });
  const sweeper = setInterval(sweepUnlessBusy, limits.sweepSeconds * 1000).unref();
  sweepUnlessBusy();

  async function watch(id: string, seat: Seat | null, onGone: () => void): Promise<() => void> {
    const cached = cachedTable(id);
    const watcher = { seat, onGone };
    const alone = (): boolean => seat !== null && !seatsIn(cached).includes(seat);
    const arrives = alone();
    cached.watchers.add(watcher);
    if (arrives) await reportPresence(id);
    return () => {
      cached.usedAt = Date.now();
      if (cached.watchers.delete(watcher) && alone()) void reportPresence(id);
    };
  }

  return {
    open: (id) => cachedTable(id).opening,
    watch,
    async lease(id, seat, seconds) {
      setTimeout(await watch(id, seat, () => {}), seconds * 1000).unref();
    },
    async close() {
      closed = true;
      clearInterval(sweeper);
      for (const id of [...tables.keys()]) evict(id);
      await Promise.all([sweeping, reporting]);
    },
  };
}
