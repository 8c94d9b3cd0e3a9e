import { t } from "@pegbox/messages/web-server";
import { reasonOf } from "@pegbox/play";
import type { Backend } from "./backend.ts";
import { sqliteBackend } from "./sqlite.ts";

/** Loads only the driver that is needed: SQLite's is native code, which some machines lack. */
export async function openBackend(database: string, lockWaitMs: number): Promise<Backend> {
  if (/^postgres(ql)?:\/\//.test(database)) {
    return (await import("./postgres.ts")).postgresBackend(database, lockWaitMs);
  }
  const { default: Libsql } = await import("libsql").catch((cause: unknown) => {
    const machine = `${process.platform} ${process.arch}`;
    throw new Error(t.noDriver({ machine, why: reasonOf(cause).split("\n")[0] ?? "" }), { cause });
  });
  return sqliteBackend(database, Libsql, lockWaitMs);
}
