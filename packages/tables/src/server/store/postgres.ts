import { randomUUID } from "node:crypto";
import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import type { Backend, Notice } from "./backend.ts";
import type { Database } from "./schema.ts";

const CHANNEL = "pegbox";
/** Any number will do, so long as every instance uses the same. */
const MIGRATION_LOCK = 0x70656762;
const RELISTEN_MS = 500;
const QUERY_TIMEOUT_MS = 10_000;

/** A server, for any number of instances, which tell each other of changes by LISTEN and NOTIFY. */
export function postgresBackend(
  url: string,
  lockWaitMs: number,
  timeoutMs: number = QUERY_TIMEOUT_MS,
): Backend {
  const options = {
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool({
    ...options,
    query_timeout: timeoutMs,
    // The second frees the locks of an instance that has been cut off in mid-transaction.
    onConnect: (client) =>
      client.query(
        `set lock_timeout = ${lockWaitMs}; set idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`,
      ),
  });
  // A lost connection fails its query, which is reported. Unheard, the event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const dialect = new PostgresDialect({
    pool: { connect: () => pool.connect().then(discardedIfUnanswered), end: () => pool.end() },
  });
  const database = new Kysely<Database>({ dialect });
  const self = randomUUID();
  let listener: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;

  function listen(onNotice: (notice: Notice) => void): void {
    const client = new pg.Client(options);
    listener = client;
    const startOver = (): void => {
      if (listener !== client) return;
      listener = undefined;
      client.end().catch(() => {});
      retry = setTimeout(() => listen(onNotice), RELISTEN_MS);
    };
    client.on("error", startOver).on("end", startOver);
    client.on("notification", ({ payload = "" }) => {
      const [sender, what, id = ""] = payload.split(" ");
      if (sender === self) return;
      if (what === "entry" || what === "presence" || what === "gone") onNotice({ what, id });
    });
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .then(() => onNotice({ what: "anything" }), startOver);
  }

  return {
    name: "postgres",
    database,
    write: (work) => database.transaction().execute(work),
    migrationLock: [
      "set local lock_timeout = 0",
      `select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
    ],
    notify: (within, { what, id }) =>
      sql`select pg_notify(${CHANNEL}, ${`${self} ${what} ${id}`})`.execute(within),
    listen,
    async close() {
      const last = listener;
      listener = undefined;
      clearTimeout(retry);
      await Promise.allSettled([last?.end(), database.destroy()]);
    },
  };
}

/**
 * pg's timeout only stops waiting. The query may still run, and a BEGIN that did would swallow the
 * next borrower's writes, so such a connection takes no more queries and leaves the pool.
 */
function discardedIfUnanswered(client: pg.PoolClient): PostgresPoolClient {
  let unanswered: Error | undefined;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (unanswered !== undefined) throw unanswered;
    return client.query(text, values).catch((error: Error) => {
      if (!(error instanceof pg.DatabaseError)) unanswered = error;
      throw error;
    });
  }
  // The type also has a form of `query` for cursors, which are not used.
  return { query, release: () => client.release(unanswered) } as unknown as PostgresPoolClient;
}
