import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { describe, expect, it, onTestFinished } from "vitest";
import { postgresBackend } from "../src/server/store/postgres.ts";
import { openStore } from "../src/server/store/store.ts";
import { set } from "./support/api.ts";
import { lockDatabase } from "./support/locks.ts";
import { backendOf, DATABASES, newDatabase, openServer } from "./support/servers.ts";

const BRIEF = { lockWaitSeconds: 0.5, sweepSeconds: 0.1 };

const config = (id) => ({ id, game: "okey", rules: {}, setup: { seed: "s" }, turnSeconds: null });
const health = async ({ url }, method = "GET") =>
  (await fetch(`${url}/api/health`, { method })).status;

describe.each(DATABASES)("a write lock on %s", (kind) => {
  it("fails moves and the health check, holds up no reader, and leaves no harm", async () => {
    const api = await openServer(await newDatabase(kind), BRIEF);
    const [[host], [elsewhere]] = [await api.table(), await api.table()];
    expect([await health(api), await health(api, "HEAD")]).toEqual([200, 200]);
    const unlock = await lockDatabase(api.database);
    const writes = Promise.all([api.move(host, 0, set("RGYB")), health(api), health(api, "HEAD")]);
    await api.look(elsewhere);
    expect(await Promise.race([writes, api.look(elsewhere)])).toMatchObject({ moves: 0 });
    expect(await writes).toMatchObject([{ status: 503 }, 503, 503]);
    await unlock();
    // Not the statement that failed, whose next use would reset it.
    expect((await api.table())[1].seat).toBe(1);
    expect((await api.move(host, 0, set("RGYB"))).status).toBe(200);
    expect(await health(api)).toBe(200);
  });

  it("does not keep connected someone who left during it", async () => {
    const api = await openServer(await newDatabase(kind), BRIEF);
    const [host, guest] = await api.table();
    const [hosts, guests] = [await api.listen(host), await api.listen(guest)];
    const unlock = await lockDatabase(api.database, "presence");
    hosts.close();
    await expect.poll(() => api.log.join()).toContain("could not be reached");
    await unlock();
    await expect.poll(() => guests.last().seats[0].connected).toBe(false);
  });
});

it("fails the check while a SQLite file cannot grow, and mends when it can", async () => {
  const backend = await backendOf(await newDatabase());
  const store = await openStore(backend);
  const allow = (pages) => sql.raw(`pragma max_page_count = ${pages}`).execute(backend.database);
  await store.check();
  await allow(1);
  const fill = async () => {
    for (let count = 0; ; count++) await store.create(config(`${count}`), 0);
  };
  await expect(fill()).rejects.toThrow(/full/);
  await expect(store.check()).rejects.toThrow(/full/);
  await allow(100_000);
  await store.check();
  await store.create(config("later"), 0);
  expect(await store.config("later")).toEqual(config("later"));
});

/** Stands between a client and PostgreSQL, and can keep back the answers. */
async function slowLineTo(database) {
  const url = new URL(database);
  const port = Number(url.port);
  const sockets = [];
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    sockets.push(server);
    for (const socket of [client, server]) socket.on("error", () => {});
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  url.port = `${proxy.address().port}`;
  const each = (step) => () => sockets.map((socket) => socket[step]());
  return { url: url.href, hold: each("pause"), release: each("resume") };
}

it.runIf(DATABASES.includes("postgres"))("leaves no timed-out BEGIN open in the pool", async () => {
  const database = await newDatabase("postgres");
  const other = await backendOf(database);
  await openStore(other);
  const line = await slowLineTo(database);
  const backend = postgresBackend(line.url, 3000, 1500);
  onTestFinished(backend.close);
  const store = await openStore(backend);
  line.hold();
  await expect(store.check()).rejects.toThrow(/timeout/);
  line.release();
  const open = sql`select 1 from pg_stat_activity
    where datname = current_database() and state = 'idle in transaction'`;
  await store.config("a");
  await expect
    .poll(async () => (await open.execute(other.database)).rows, { timeout: 5000 })
    .toEqual([]);
  await store.check();
});
