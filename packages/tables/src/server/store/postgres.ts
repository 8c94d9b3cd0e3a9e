import { randomUUID } from "node:crypto";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Backend, Notice } from "./backend.ts";
import type { Database } from "./schema.ts";

const CHANNEL = "pegbox";
/** Any number will do, so long as every instance uses the same. */
const MIGRATION_LOCK = 0x70656762;
const RELISTEN_MS = 500;

/** A server, for any number of instances, which tell each other of changes by LISTEN and NOTIFY. */
export function postgresBackend(url: string): Backend {
  const options = {
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool({ ...options, query_timeout: 10_000 });
  // A lost connection fails its query, which is reported. Unheard, the event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const database = new Kysely<Database>({ dialect: new PostgresDialect({ pool }) });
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
    database,
    beginAlone: ["begin", `select pg_advisory_xact_lock(${MIGRATION_LOCK})`],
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
