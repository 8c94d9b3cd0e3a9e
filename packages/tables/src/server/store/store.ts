import type { Entry, Head } from "../entry.ts";
import type { Backend } from "./backend.ts";
import { createPresence, type Presence } from "./presence.ts";
import { migrate } from "./schema.ts";

/** Each table is a head and a numbered log of entries, which is only ever added to. */
export interface TableStore extends Pick<Backend, "listen" | "close"> {
  create(head: Head, now: number): Promise<void>;
  head(id: string): Promise<Head | undefined>;
  /** The entries that follow the first `version`. */
  entries(id: string, version: number): Promise<Entry[]>;
  /** Stores the entry only if the table is still at `version`. Of racing entries, one is stored. */
  append(id: string, version: number, entry: Entry, dueAt: number | null): Promise<boolean>;
  /** Tables where the server has owed a move since before this time. */
  overdue(before: number): Promise<string[]>;
  /** Deletes the tables where nothing has happened since this time, and returns them. */
  expire(since: number): Promise<string[]>;
  /** Rejects if the database cannot be reached. */
  check(): Promise<unknown>;
  readonly presence: Presence;
}

export async function openStore(backend: Backend): Promise<TableStore> {
  const { database, notify, listen, close } = backend;
  try {
    await migrate(database, backend.beginAlone);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    listen,
    close,
    presence: createPresence(backend),
    async create(head, now) {
      const row = { id: head.id, head: JSON.stringify(head), version: 0, active_at: now };
      await database.insertInto("tables").values(row).execute();
    },
    async head(id) {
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
      database.transaction().execute(async (within) => {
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
    async expire(since) {
      const rows = await database
        .deleteFrom("tables")
        .where("active_at", "<", since)
        .returning("id")
        .execute();
      for (const { id } of rows) await notify(database, { what: "gone", id });
      return rows.map((row) => row.id);
    },
    check: () => database.selectFrom("schema_version").select("version").execute(),
  };
}
