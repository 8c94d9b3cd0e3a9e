import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInlineRunner } from "@pegbox/play";
import pg from "pg";
import { inject, onTestFinished } from "vitest";
import { HOSTED_GAMES } from "../../src/server/games.ts";
import { startTableServer } from "../../src/server/index.ts";
import { loadJobs } from "../../src/server/jobs.ts";
import { openBackend } from "../../src/server/store/open.ts";
import { apiAt } from "./api.ts";

const postgres = inject("postgres");

export const tableJobs = await loadJobs(HOSTED_GAMES);

const inlineRunner = () => createInlineRunner(tableJobs);

export const DATABASES = postgres ? ["sqlite", "postgres"] : ["sqlite"];

/** An empty database for this test. */
export async function newDatabase(kind = "sqlite") {
  if (kind === "sqlite") {
    const folder = mkdtempSync(join(tmpdir(), "pegbox-tables-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    return join(folder, "tables.sqlite");
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(postgres);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return postgres.replace(/postgres$/, name);
}

export async function backendOf(database: string) {
  const backend = await openBackend(database, 3000);
  onTestFinished(() => backend.close());
  return backend;
}

export async function openServer(database?: string, limits = {}, newRunner = inlineRunner) {
  database ??= await newDatabase();
  const log = [];
  const server = await startTableServer({
    games: HOSTED_GAMES,
    database,
    limits,
    newRunner,
    logLevel: "debug",
    logTo: { write: (line) => void log.push(line) },
  });
  const http = createServer(server.handle);
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(async () => {
    await server.close();
    http.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${http.address().port}`;
  return { ...apiAt(url), url, server, log, database };
}
