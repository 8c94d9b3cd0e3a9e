import { reasonOf } from "@pegbox/play";
import type { Backend } from "./backend.ts";
import { sqliteBackend } from "./sqlite.ts";

/** Loads only the driver that is needed: SQLite's is native code, which some machines lack. */
export async function openBackend(database: string): Promise<Backend> {
  if (/^postgres(ql)?:\/\//.test(database)) {
    return (await import("./postgres.ts")).postgresBackend(database);
  }
  const { default: Libsql } = await import("libsql").catch((cause: unknown) => {
    const machine = `${process.platform} ${process.arch}`;
    throw new Error(
      `SQLite's driver does not load on this machine (${machine}: ${reasonOf(cause).split("\n")[0]}). Set DATABASE_URL to use PostgreSQL instead.`,
      { cause },
    );
  });
  return sqliteBackend(database, Libsql);
}
