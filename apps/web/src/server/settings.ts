import { join } from "node:path";
import { ok, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/web-server";
import envPaths from "env-paths";

export interface Settings {
  readonly host: string;
  readonly port: number;
  /** A `postgres://` URL, or else the path of a SQLite file. */
  readonly database: string;
  readonly behindProxy: boolean;
  readonly logLevel: string;
}

export function readSettings(env: NodeJS.ProcessEnv): Result<Settings> {
  const port = env.PORT || "3000";
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) {
    return refuse("bad-port", m.badPort({ port: JSON.stringify(port) }));
  }
  if (env.DATABASE_URL && !/^postgres(ql)?:\/\//.test(env.DATABASE_URL)) {
    return refuse("bad-database", m.badDatabase());
  }
  const home = env.PEGBOX_HOME || envPaths("pegbox", { suffix: "" }).data;
  return ok({
    host: env.HOST || "127.0.0.1",
    port: Number(port),
    database: env.DATABASE_URL || join(home, "tables.sqlite"),
    behindProxy: env.PEGBOX_BEHIND_PROXY === "1",
    logLevel: env.PEGBOX_LOG || "info",
  });
}
