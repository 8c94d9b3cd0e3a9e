import { ok, type Result, refuse, type Seat, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import { createSignal, type Observable } from "@pegbox/play";
import type { Logger } from "pino";
import type { Entry, TableEvent } from "./entry.ts";
import type { HostedGames } from "./hosted.ts";
import type { Limits } from "./limits.ts";
import type { Pool } from "./pool.ts";
import { nextScheduledMove } from "./scheduledMove.ts";
import type { TableStore } from "./store/store.ts";
import { applyEntry, type Table } from "./table.ts";
import type { Uptime } from "./uptime.ts";

export interface LiveState {
  readonly table: Table;
  /** The seats that are connected, through any instance. */
  readonly present: ReadonlySet<Seat>;
  /** The people who have left, or have been away for long. */
  readonly absent: ReadonlySet<Seat>;
  /** When the last downtime ended. */
  readonly resumedAt: number;
}

/** Looks at the table as it is, and says what happens to it. Null means that nothing needs to. */
export type Decide = (table: Table) => Result<TableEvent | null>;

/** One instance's copy of a table. The store has the last word, so any number of copies may exist. */
export interface LiveTable extends Observable<LiveState> {
  /**
   * Resolves once the change is stored, or at once if one with this key has been. It rejects with
   * the refusal if there is one.
   */
  change(decide: Decide, key?: string): Promise<Table>;
  /** Takes in what other instances have stored. */
  catchUp(): Promise<void>;
  refreshPresence(): Promise<void>;
  close(): void;
}

export interface Services {
  readonly games: HostedGames;
  readonly store: TableStore;
  readonly pool: Pool;
  readonly log: Logger;
  readonly uptime: Uptime;
  readonly limits: Limits;
}

export function createLiveTable(empty: Table, services: Services): LiveTable {
  const { store, uptime, limits } = services;
  const { id } = empty.config;
  const liveState = createSignal<LiveState>({
    table: empty,
    present: new Set(),
    absent: new Set(),
    resumedAt: uptime.snapshot(),
  });
  const keys = new Set<string>();
  let departures: ReadonlyMap<Seat, number> = new Map();
  let queue: Promise<unknown> = Promise.resolve();
  let nextAbsence: NodeJS.Timeout | undefined;
  let closed = false;
  const unsubscribe = uptime.subscribe(() => update({}));

  function enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  /** Tells the listeners, if anything that they can see has changed. */
  function update(changes: Partial<Pick<LiveState, "table" | "present">>): void {
    const before = liveState.snapshot();
    const { table, present } = { ...before, ...changes };
    const resumedAt = uptime.snapshot();
    const waits = table.seats.map((occupant, seat) => {
      if (occupant?.left) return 0;
      if (occupant?.tokenHash === undefined || present.has(seat)) return Infinity;
      const seenAt = Math.max(occupant.activeAt, departures.get(seat) ?? 0, resumedAt);
      return seenAt + limits.absentSeconds * 1000 - Date.now();
    });
    const absent = new Set(waits.flatMap((wait, seat) => (wait <= 0 ? [seat] : [])));
    const soonest = Math.min(...waits.filter((wait) => wait > 0));
    clearTimeout(nextAbsence);
    if (soonest < Infinity && !closed) nextAbsence = setTimeout(() => update({}), soonest).unref();

    const same =
      table === before.table &&
      sameSeats(present, before.present) &&
      sameSeats(absent, before.absent) &&
      (resumedAt === before.resumedAt || table.config.turnSeconds === null);
    if (!same) liveState.set({ table, present, absent, resumedAt });
  }

  function adopt(table: Table, entries: readonly Entry[]): void {
    for (const { key } of entries) if (key !== undefined) keys.add(key);
    update({ table });
  }

  async function load(): Promise<void> {
    const { table } = liveState.snapshot();
    const entries = await store.entries(id, table.version);
    adopt(
      entries.reduce((before, entry) => unwrap(applyEntry(before, entry)), table),
      entries,
    );
  }

  // The copy is nearly always current, so it is tried first. The store refuses an entry that is
  // built on an old version, and a refusal is given only from a copy that has just been checked.
  async function change(decide: Decide, key?: string): Promise<Table> {
    for (let checked = false; ; checked = true) {
      const { table } = liveState.snapshot();
      if (key !== undefined && keys.has(key)) return table;
      const stored = await attempt(table, decide, key);
      if (stored.ok && stored.value !== table) return stored.value;
      const raced = !stored.ok && stored.error.code === "raced";
      if (checked && !raced) return unwrap(stored);
      await load();
      if (raced && liveState.snapshot().table === table) unwrap(refuse("no-table", m.expired()));
    }
  }

  async function attempt(table: Table, decide: Decide, key?: string): Promise<Result<Table>> {
    const event = decide(table);
    if (!event.ok) return event;
    if (event.value === null) return ok(table);
    if (table.version >= limits.entriesPerTable && event.value.type !== "close") {
      return refuse("too-many", m.logFull());
    }
    const entry = { ...event.value, key, at: Date.now() };
    const next = applyEntry(table, entry);
    if (!next.ok) return next;
    const dueAt = nextScheduledMove(next.value, uptime.snapshot())?.at ?? null;
    if (!(await store.append(id, table.version, entry, dueAt))) {
      return refuse("raced", m.raced());
    }
    adopt(next.value, [entry]);
    return next;
  }

  return {
    snapshot: liveState.snapshot,
    subscribe: liveState.subscribe,
    change: (decide, key) => enqueue(() => change(decide, key)),
    catchUp: () => enqueue(load),
    refreshPresence: () =>
      enqueue(async () => {
        // In this order, whoever goes between the two reads is not taken for long gone.
        const present = new Set(await store.presence.seats(id));
        departures = await store.presence.departures(id);
        update({ present });
      }),
    close() {
      closed = true;
      unsubscribe();
      clearTimeout(nextAbsence);
    },
  };
}

function sameSeats(a: ReadonlySet<Seat>, b: ReadonlySet<Seat>): boolean {
  return a.size === b.size && [...a].every((seat) => b.has(seat));
}
