import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { openStore } from "../src/server/store/store.ts";
import { backendOf, DATABASES, newDatabase, openServer } from "./support/servers.ts";

const config = (id) => ({
  id,
  game: "mastermind",
  rules: {},
  setup: { seed: "s" },
  turnSeconds: null,
});
const say = (text, at = 1) => ({ type: "say", seat: 0, text, at });

describe.each(DATABASES)("the store on %s", (kind) => {
  const open = async (database?) =>
    openStore(await backendOf(database ?? (await newDatabase(kind))));

  it("keeps any text as it was given, in order", async () => {
    const store = await open();
    const entries = ["'); drop table entries; --", "çay ☕ \u0000 \ud800"].map((text) => say(text));
    await store.create(config("a"), 0);
    for (const [version, entry] of entries.entries()) await store.append("a", version, entry, null);
    expect(await store.config("a")).toEqual(config("a"));
    expect(await store.entries("a", 0)).toEqual(entries);
    expect(await store.entries("a", 1)).toEqual(entries.slice(1));
  });

  it("stores exactly one of racing entries", async () => {
    const store = await open();
    await store.create(config("a"), 0);
    const racers = Array.from({ length: 20 }, (_, at) => say(`${at}`));
    const stored = await Promise.all(racers.map((entry) => store.append("a", 0, entry, null)));
    expect(await store.entries("a", 0)).toEqual(racers.filter((_, at) => stored[at]));
    expect(stored.filter(Boolean)).toHaveLength(1);
  });

  it("finds overdue tables, and expires idle ones with their entries", async () => {
    const store = await open();
    for (const id of ["old", "new"]) await store.create(config(id), 0);
    await store.append("old", 0, say("", 10), 50);
    await store.append("new", 0, say("", 1_798_000_000_000), 150);
    expect(await store.overdue(100)).toEqual(["old"]);
    expect(await store.expire(1000)).toEqual(["old"]);
    expect(await store.entries("old", 0)).toEqual([]);
    expect(await store.append("old", 1, say(""), null)).toBe(false);
  });

  it("lets go of the people of an instance that has fallen silent", async () => {
    const database = await newDatabase(kind);
    const [dead, alive] = [await open(database), await open(database)];
    await Promise.all([dead.presence.heartbeat(10), alive.presence.heartbeat(100)]);
    await dead.presence.report("a", [0]);
    await alive.presence.report("a", [1]);
    expect(await alive.presence.dropSilent(50)).toEqual(["a"]);
    expect(await alive.presence.seats("a")).toEqual([1]);
    expect(await dead.presence.heartbeat(110)).toBe(false);
  });

  it("refuses a schema from the future", async () => {
    const database = await newDatabase(kind);
    await open(database);
    await sql`insert into schema_version values (3)`.execute((await backendOf(database)).database);
    await expect(open(database)).rejects.toThrow(/newer Pegbox/);
  });

  async function openGolden(schema) {
    const database = await newDatabase(kind);
    const backend = await backendOf(database);
    const golden = readFileSync(new URL(`golden/schema-${schema}.sql`, import.meta.url), "utf8");
    for (const statement of golden.trim().split("\n"))
      await sql.raw(statement).execute(backend.database);
    return openServer(database, { idleDays: 1e6 });
  }

  it("opens a database of schema 2", async () => {
    const api = await openGolden(2);
    const host = { id: "GoldenTableGoldenTable", token: "golden-token" };
    const repeat = await api.post(host, "moves", { after: 0, move: {}, key: "first-move" });
    expect(repeat).toMatchObject({
      status: 200,
      body: { moves: 2, timedOut: 1, closed: true, seats: [{ left: false }, { left: true }] },
    });
  });

  it("opens a database of schema 1", async () => {
    const { look } = await openGolden(1);
    expect(await look({ id: "GoldenTableGoldenTable", token: "golden-token" })).toMatchObject({
      seat: 0,
      moves: 3,
      status: { over: true, winners: [1] },
      chat: [{ text: "well played" }],
      rematch: "GoldenAgainGoldenAgain",
    });
  });

  // Only PostgreSQL serves several instances.
  if (kind === "sqlite") return;

  it("migrates once when instances start together", async () => {
    const database = await newDatabase(kind);
    await Promise.all(Array.from({ length: 6 }, () => open(database)));
    const versions = (await backendOf(database)).database.selectFrom("schema_version").selectAll();
    expect(await versions.execute()).toEqual([{ version: 1 }, { version: 2 }]);
  });
});
