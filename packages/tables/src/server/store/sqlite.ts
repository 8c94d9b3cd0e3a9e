import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import type Libsql from "libsql";
import type { Backend, Write } from "./backend.ts";
import type { Database } from "./schema.ts";

const RETRY_MS = 20;

/** A file, for one instance. Nobody else is there to notify. */
export function sqliteBackend(file: string, Driver: typeof Libsql, lockWaitMs: number): Backend {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const connection = new Driver(file);
  // SQLite's own wait for a lock would hold up the whole process, so `write` does the waiting.
  for (const pragma of [
    "busy_timeout = 0",
    "journal_mode = wal",
    "synchronous = full",
    "foreign_keys = on",
  ]) {
    connection.exec(`pragma ${pragma}`);
  }
  const statements = new Map<string, SqliteStatement>();
  let lockedSince: number | undefined;

  // Kysely asks a statement whether it gives rows, which libsql's do not say.
  function prepare(text: string): SqliteStatement {
    const known = statements.get(text);
    if (known !== undefined) return known;
    const statement = connection.prepare(text);
    const wrapped: SqliteStatement = {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(parameters),
      run: (parameters) => statement.run(parameters),
      iterate: (parameters) => statement.iterate(parameters),
    };
    statements.set(text, wrapped);
    return wrapped;
  }

  const database = new Kysely<Database>({
    dialect: new SqliteDialect({ database: { prepare, close: () => void connection.close() } }),
  });

  // libsql never resets a prepared statement that met a lock, and no commit succeeds after that.
  // So the lock is taken first, by `exec`, which keeps no statement.
  const transact: Write = (work) =>
    database.connection().execute(async (within) => {
      connection.exec("begin immediate");
      lockedSince = undefined;
      try {
        const value = await work(within);
        connection.exec("commit");
        return value;
      } catch (error) {
        // On a full disk SQLite has rolled back already.
        if (connection.open && connection.inTransaction) connection.exec("rollback");
        throw error;
      }
    });

  // The wait is counted for all writes together, so that those in a queue do not each wait in full.
  const write: Write = (work) =>
    transact(work).catch(async (error: Error & { code?: string }) => {
      if (!error.code?.startsWith("SQLITE_BUSY")) throw error;
      lockedSince ??= performance.now();
      if (performance.now() - lockedSince > lockWaitMs) throw error;
      await sleep(RETRY_MS);
      return write(work);
    });

  return {
    name: "sqlite",
    database,
    write,
    migrationLock: [],
    notify: async () => {},
    listen() {},
    close: () => database.destroy(),
  };
}
