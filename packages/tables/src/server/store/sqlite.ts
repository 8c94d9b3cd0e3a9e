import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import type { Backend } from "./backend.ts";
import type { Database } from "./schema.ts";

/** A file, for one instance. Nobody else is there to notify. */
export function sqliteBackend(file: string): Backend {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const connection = new Libsql(file);
  for (const pragma of [
    "busy_timeout = 5000",
    "journal_mode = wal",
    "synchronous = full",
    "foreign_keys = on",
  ]) {
    connection.exec(`pragma ${pragma}`);
  }
  const statements = new Map<string, SqliteStatement>();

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
  return {
    database,
    beginAlone: ["begin immediate"],
    notify: async () => {},
    listen() {},
    close: () => database.destroy(),
  };
}
