import { refuse, type Seat, unwrap } from "@pegbox/core";
import { TABLE_ID } from "../protocol.ts";
import { runScheduler } from "./dutyRunner.ts";
import { HOSTED_GAMES } from "./games.ts";
import { createLiveTable, type LiveTable, type Services } from "./liveTable.ts";
import { emptyTable } from "./table.ts";

const SWEEP_MS = 3000;
/** The instance that has a table does its scheduled move on time. Others step in when it is this late. */
const OVERDUE_MS = 2000;
/** An instance that has not been heard from for this long is taken for dead. */
const SILENCE_MS = 4 * SWEEP_MS;
const KEPT_UNUSED_MS = 5 * 60_000;
const DAY_MS = 24 * 60 * 60_000;

/** The tables that this instance has in memory, kept in step with the store. */
export interface TableCache {
  open(id: string): Promise<LiveTable>;
  /** Keeps a table in memory, and a seat connected, until the returned function is called. */
  attend(id: string, seat: Seat | null, onGone: () => void): Promise<() => void>;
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
  const { store, uptime, limits, log } = services;
  const tables = new Map<string, CachedTable>();
  let sweeping: Promise<void> | undefined;
  let closed = false;

  function complain(error: unknown): void {
    if (!closed) log.warn({ err: error }, "the store could not be reached");
  }

  async function load(id: string): Promise<LiveTable> {
    const head = TABLE_ID.test(id) ? await store.head(id) : undefined;
    const hosted = head && HOSTED_GAMES.get(head.game);
    if (!head || !hosted) {
      return unwrap(
        refuse("no-table", "There is no such table. Check the link: it may have expired."),
      );
    }
    const live = createLiveTable(emptyTable(head, hosted), services);
    try {
      await live.countHeads();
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

  function shut(id: string): void {
    const cached = tables.get(id);
    tables.delete(id);
    for (const watcher of cached?.watchers ?? []) watcher.onGone();
    cached?.opening.then((live) => live.close()).catch(() => {});
  }

  function refresh(id: string, what: "catchUp" | "countHeads"): Promise<void> | undefined {
    return tables
      .get(id)
      ?.opening.then((live) => live[what]())
      .catch(complain);
  }

  function seatsIn(cached: CachedTable | undefined): Seat[] {
    return [...new Set([...(cached?.watchers ?? [])].flatMap(({ seat }) => seat ?? []))];
  }

  // One write at a time, each of the seats as they are by then, so that none lands out of order.
  let reporting: Promise<unknown> = Promise.resolve();
  function reportPresence(id: string): Promise<unknown> {
    reporting = reporting
      .then(() => (closed ? undefined : store.presence.report(id, seatsIn(tables.get(id)))))
      .catch(complain);
    return reporting.then(() => refresh(id, "countHeads"));
  }

  async function sweep(): Promise<void> {
    const now = Date.now();
    // A report may have been lost, or an entry stored without the answer getting back.
    for (const id of uptime.takeInterruption() ? [...tables.keys()] : []) {
      await Promise.all([reportPresence(id), refresh(id, "catchUp")]);
    }
    for (const id of await store.presence.dropSilent(now - SILENCE_MS))
      await refresh(id, "countHeads");
    for (const id of await store.expire(now - limits.idleDays * DAY_MS)) shut(id);
    for (const id of await store.overdue(now - OVERDUE_MS)) {
      if (!closed) cachedTable(id);
      await refresh(id, "catchUp");
    }
    for (const [id, { watchers, usedAt }] of tables) {
      if (watchers.size === 0 && usedAt < now - KEPT_UNUSED_MS) shut(id);
    }
  }

  function sweepUnlessBusy(): void {
    sweeping ??= sweep()
      .catch(complain)
      .finally(() => {
        sweeping = undefined;
      });
  }

  store.listen((notice) => {
    if (notice.what === "gone") shut(notice.id);
    else if (notice.what !== "anything")
      void refresh(notice.id, notice.what === "entry" ? "catchUp" : "countHeads");
    else
      for (const id of tables.keys())
        void Promise.all([refresh(id, "catchUp"), refresh(id, "countHeads")]);
  });
  const sweeper = setInterval(sweepUnlessBusy, SWEEP_MS).unref();
  sweepUnlessBusy();

  async function attend(id: string, seat: Seat | null, onGone: () => void): Promise<() => void> {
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
    attend,
    async lease(id, seat, seconds) {
      setTimeout(await attend(id, seat, () => {}), seconds * 1000).unref();
    },
    async close() {
      closed = true;
      clearInterval(sweeper);
      for (const id of [...tables.keys()]) shut(id);
      await Promise.all([sweeping, reporting]);
    },
  };
}
