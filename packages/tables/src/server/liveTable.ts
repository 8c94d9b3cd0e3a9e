import type { Result } from "@pegbox/core";
import { deriveSeed, ok, refuse, type Seat, unwrap } from "@pegbox/core";
import { createCell, type Observable } from "@pegbox/play";
import type { Logger } from "pino";
import { type Duty, dutyFor, nextDuty } from "./duty.ts";
import type { Happening } from "./entry.ts";
import type { Pool } from "./pool.ts";
import type { TableStore } from "./store/store.ts";
import { applyEntry, movesSeenBy, type Table } from "./table.ts";

export interface Standing {
  readonly table: Table;
  /** The seats that are connected, through any instance. */
  readonly present: ReadonlySet<Seat>;
}

/** Looks at the table as it is, and says what happens to it. Null means that nothing needs to. */
export type Decide = (table: Table) => Result<Happening | null>;

/** One instance's copy of a table. The store has the last word, so any number of copies may exist. */
export interface LiveTable extends Observable<Standing> {
  /** Resolves once the change is stored. It rejects with the refusal if there is one. */
  change(decide: Decide): Promise<Table>;
  /** Takes in what other instances have stored. */
  catchUp(): Promise<void>;
  countHeads(): Promise<void>;
  close(): void;
}

export interface Services {
  readonly store: TableStore;
  readonly pool: Pool;
  readonly log: Logger;
  readonly entriesPerTable: number;
}

export function createLiveTable(empty: Table, services: Services): LiveTable {
  const { store, pool, log } = services;
  const { id, game, setup } = empty.head;
  const standing = createCell<Standing>({ table: empty, present: new Set() });
  const closing = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let onDuty = false;

  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  function adopt(table: Table): void {
    if (table !== standing.snapshot().table) standing.set({ ...standing.snapshot(), table });
    awaitDuty();
  }

  async function load(): Promise<void> {
    const { table } = standing.snapshot();
    const entries = await store.entries(id, table.version);
    adopt(entries.reduce((before, entry) => unwrap(applyEntry(before, entry)), table));
  }

  // The copy is nearly always current, so it is tried first. The store refuses an entry that is
  // built on an old version, and a refusal is given only from a copy that has just been checked.
  async function change(decide: Decide): Promise<Table> {
    for (let checked = false; ; checked = true) {
      const { table } = standing.snapshot();
      const stored = await attempt(table, decide);
      if (stored.ok && stored.value !== table) {
        adopt(stored.value);
        return stored.value;
      }
      const raced = !stored.ok && stored.error.code === "raced";
      if (checked && !raced) return unwrap(stored);
      await load();
      if (raced && standing.snapshot().table === table)
        unwrap(refuse("no-table", "This table has expired."));
    }
  }

  async function attempt(table: Table, decide: Decide): Promise<Result<Table>> {
    const happening = decide(table);
    if (!happening.ok) return happening;
    if (happening.value === null) return ok(table);
    if (table.version >= services.entriesPerTable) {
      return refuse("too-many", "This table has had all the moves and messages that one may.");
    }
    const entry = { ...happening.value, at: Date.now() };
    const next = applyEntry(table, entry);
    if (!next.ok) return next;
    const appended = await store.append(id, table.version, entry, nextDuty(next.value)?.at ?? null);
    return appended ? next : refuse("raced", "Another instance got there first.");
  }

  function awaitDuty(): void {
    clearTimeout(timer);
    const duty = onDuty || closing.signal.aborted ? undefined : nextDuty(standing.snapshot().table);
    if (duty !== undefined) timer = setTimeout(() => void doDuty(duty), duty.at - Date.now());
  }

  // Every instance that has the table may work out the move. Only one can store it.
  async function doDuty({ seat, by, bot }: Duty): Promise<void> {
    const { table } = standing.snapshot();
    const { kit } = table.hosted;
    const after = movesSeenBy(table, seat);
    const turn = {
      view: kit.game.view(table.state, seat),
      bot,
      seed: deriveSeed(setup.seed, "bot", seat, after),
      signal: closing.signal,
      earlier: async () => [],
    };
    onDuty = true;
    try {
      const move = await kit.botMove(turn, pool.thinkerFor(game, "bots"));
      await inTurn(() =>
        change((now) => {
          const owed =
            nextDuty(now) && dutyFor(now, seat)?.by === by && movesSeenBy(now, seat) === after;
          return ok(owed ? { type: "move", seat, move, by } : null);
        }),
      );
      onDuty = false;
      awaitDuty();
    } catch (error) {
      // It stays due in the store, and the next sweep comes back to it.
      onDuty = false;
      if (!closing.signal.aborted) log.error({ err: error, game }, "a move that was due failed");
    }
  }

  return {
    snapshot: standing.snapshot,
    subscribe: standing.subscribe,
    change: (decide) => inTurn(() => change(decide)),
    catchUp: () => inTurn(load),
    countHeads: () =>
      inTurn(async () => {
        const present = new Set(await store.presence.seats(id));
        const before = standing.snapshot();
        const same =
          present.size === before.present.size &&
          [...present].every((seat) => before.present.has(seat));
        if (!same) standing.set({ ...before, present });
      }),
    close() {
      closing.abort();
      clearTimeout(timer);
    },
  };
}
