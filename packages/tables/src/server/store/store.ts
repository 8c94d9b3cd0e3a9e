import { randomUUID } from "node:crypto";
import type { Entry, TableConfig } from "../entry.ts";
import type { Backend, Write } from "./backend.ts";
import { createPresence, type Presence } from "./presence.ts";
import { migrate } from "./schema.ts";

/** Each table is a config and a numbered log of entries, which is only ever added to. */
export interface TableStore extends Pick<Backend, "name" | "listen" | "close"> {
  /** Does nothing if there is a table with that id already. */
  create(config: TableConfig, now: number): Promise<void>;
  config(id: string): Promise<TableConfig | undefined>;
  /** The entries that follow the first `version`. */
  entries(id: string, version: number): Promise<Entry[]>;
  /** Stores the entry only if the table is still at `version`. Of racing entries, one is stored. */
  append(id: string, version: number, entry: Entry, dueAt: number | null): Promise<boolean>;
  /** Tables where a scheduled move has been due since before this time. */
  overdue(before: number): Promise<string[]>;
  /** Deletes the tables where nothing has happened since this time, and returns them. */
  expire(since: number): Promise<string[]>;
  /** Writes as a move does, and leaves nothing behind. Rejects if that cannot be done. */
  check(): Promise<void>;
  /** Counts the writes of this instance's that have failed. */
  failedWrites(): number;
  /** Notes that service was broken until this time. */
  resume(at: number): Promise<unknown>;
  resumedAt(): Promise<number>;
  readonly presence: Presence;
}

export async function openStore(backend: Backend): Promise<TableStore> {
  const { name, database, notify, listen, close } = backend;
  try {
    await backend.write((within) => migrate(within, backend.migrationLock));
  } catch (error) {
    await close();
    throw error;
  }

  let failedWrites = 0;
  const write: Write = (work) =>
    backend.write(work).catch((error: unknown) => {
      failedWrites++;
      throw error;
    });

  return {
    name,
    listen,
    close,
    presence: createPresence({ ...backend, write }),
    failedWrites: () => failedWrites,
    create: (config, now) =>
      write(async (within) => {
        await within
          .insertInto("tables")
          .values({ id: config.id, head: JSON.stringify(config), version: 0, active_at: now })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }),
    async config(id) {
      const row = await database
        .selectFrom("tables")
        .select("head")
        .where("id", "=", id)
        .executeTakeFirst();
      return row && JSON.parse(row.head);
    },
    async entries(id, version) {
      const rows = await database
        .selectFrom("entries")
        .select("body")
        .where("table_id", "=", id)
        .where("number", ">", version)
        .orderBy("number")
        .execute();
      return rows.map((row) => JSON.parse(row.body));
    },
    append: (id, version, entry, dueAt) =>
      write(async (within) => {
        const { numUpdatedRows } = await within
          .updateTable("tables")
          .set({ version: version + 1, active_at: entry.at, due_at: dueAt })
          .where("id", "=", id)
          .where("version", "=", version)
          .executeTakeFirst();
        if (numUpdatedRows === 0n) return false;
        const row = { table_id: id, number: version + 1, body: JSON.stringify(entry) };
        await within.insertInto("entries").values(row).execute();
        await notify(within, { what: "entry", id });
        return true;
      }),
    async overdue(before) {
      const rows = await database
        .selectFrom("tables")
        .select("id")
        .where("due_at", "<", before)
        .execute();
      return rows.map((row) => row.id);
    },
    expire: (since) =>
      write(async (within) => {
        await within.deleteFrom("departures").where("at", "<", since).execute();
        const rows = await within
          .deleteFrom("tables")
          .where("active_at", "<", since)
          .returning("id")
          .execute();
        for (const { id } of rows) await notify(within, { what: "gone", id });
        return rows.map((row) => row.id);
      }),
    check: () =>
      write(async (within) => {
        const id = randomUUID();
        const table = { id, head: "", version: 1, active_at: 0 };
        await within.insertInto("tables").values(table).execute();
        // Longer than a page of SQLite's, so that it cannot squeeze into a full file.
        const entry = { table_id: id, number: 1, body: " ".repeat(8192) };
        await within.insertInto("entries").values(entry).execute();
        await within.deleteFrom("tables").where("id", "=", id).execute();
      }),
    resume: (at) =>
      write((within) =>
        within.updateTable("uptime").set({ resumed_at: at }).where("resumed_at", "<", at).execute(),
      ),
    async resumedAt() {
      const row = await database.selectFrom("uptime").selectAll().executeTakeFirstOrThrow();
      return row.resumed_at;
    },
  };
}
