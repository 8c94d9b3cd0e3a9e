import { unwrap } from "@pegbox/core";
import { createMemoryStore, until } from "@pegbox/play";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  absentSeats,
  departuresOf,
  describeLine,
  findCredential,
  findSeat,
  hostTable,
  joinTable,
  openTables,
} from "../../src/client/index.ts";
import golden from "../golden/claim-1.json" with { type: "json" };
import { connection, openWire, REQUEST, SERVER, seatTwo, setUpTable, stubFetch } from "./wire.ts";

const OKEY = { game: "okey", name: "host", rules: undefined, seats: 4 };

async function lobby() {
  const wire = await openWire();
  const { id } = unwrap(await hostTable(createMemoryStore(), SERVER, OKEY));
  const names = async () => (await wire.api.look({ id })).seats.flatMap((seat) => seat?.name ?? []);
  return { wire, names, address: { server: SERVER, id }, store: createMemoryStore() };
}

describe("sitting down", () => {
  it.each([
    ["asking again", async (store, address) => unwrap(await joinTable(store, address, "guest"))],
    ["a reload", findSeat],
  ])("with its answer lost is mended by %s", async (_, mend) => {
    const { wire, names, address, store } = await lobby();
    wire.answersLost = /seats/;
    expect((await joinTable(store, address, "guest")).ok).toBe(false);
    wire.answersLost = null;
    expect(await mend(store, address)).toMatchObject({ seat: 1, name: "guest" });
    expect(await findCredential(store, address)).toMatchObject({ seat: 1 });
    expect(await names()).toEqual(["host", "guest"]);
    expect(await store.list("tables/claims")).toEqual([]);
  });

  it("in two tabs takes one seat, at once or in turn", async () => {
    const { names, address, store } = await lobby();
    const credentials = await Promise.all([
      joinTable(store, address, "a"),
      joinTable(store, address, "b"),
    ]);
    credentials.push(await joinTable(store, address, "c"));
    expect(credentials.map((credential) => unwrap(credential).seat)).toEqual([1, 1, 1]);
    expect(await names()).toHaveLength(2);
  });

  it("under another name takes another seat, if that is asked for", async () => {
    const { names, address, store } = await lobby();
    for (const name of ["a", "b", "a"])
      await joinTable(store, address, name, { seatPerName: true });
    expect(await names()).toEqual(["host", "a", "b"]);
  });

  it("reads a seat request of format 1, and shows it to its own server only", async () => {
    vi.setSystemTime(golden.madeAt);
    onTestFinished(() => void vi.useRealTimers());
    const store = createMemoryStore();
    await store.write("tables/claims", "key", JSON.stringify(golden));
    const fetch = vi.fn(async () => Response.json({ seat: 0, seats: [{ name: "guest" }] }));
    stubFetch(fetch);
    expect(await findSeat(store, { id: golden.id, server: "http://other.test" })).toBeUndefined();
    expect(fetch).not.toHaveBeenCalled();
    expect(await findSeat(store, golden)).toMatchObject({ token: golden.token, name: "guest" });
  });
});

describe("hosting", () => {
  it("makes one table until it has succeeded, and then another", async () => {
    const wire = await openWire();
    const store = createMemoryStore();
    wire.answersLost = /tables$/;
    expect((await hostTable(store, SERVER, REQUEST)).ok).toBe(false);
    wire.answersLost = null;
    const [{ key }] = await store.list("tables/claims");
    const { token } = JSON.parse(await store.read("tables/claims", key));
    const made = (await wire.api.call("", undefined, { ...REQUEST, token })).body;
    expect(unwrap(await hostTable(store, SERVER, REQUEST)).id).toBe(made.id);
    expect(unwrap(await hostTable(store, SERVER, REQUEST)).id).not.toBe(made.id);
  });

  it("says that a busy server is busy, and does not press it", async () => {
    const busy = { code: "busy", error: "The server is busy." };
    const fetch = vi.fn(async () => Response.json(busy, { status: 503 }));
    stubFetch(fetch);
    const { error } = await hostTable(createMemoryStore(), SERVER, REQUEST);
    expect([error, fetch.mock.calls.length]).toEqual([{ code: "busy", reason: busy.error }, 1]);
  });
});

describe("going away", () => {
  const labels = (opened) => departuresOf(opened.snapshot().table).map(({ label }) => label);

  it("from the lobby frees the seat, though the first answer is lost", async () => {
    const { wire, stores, connections, address } = await seatTwo(OKEY);
    expect(connections.map(labels)).toEqual([["Leave table", "Close table"], ["Leave table"]]);
    wire.answersLost = { test: vi.fn().mockReturnValueOnce(true) };
    unwrap(await connections[1].leaveTable());
    await until(connections[0], ({ table }) => table.seats[1] === null);
    expect(await findCredential(stores[1], address)).toBeUndefined();
  });

  it("during play hands the seat to a bot, and takes the table off the list", async () => {
    const { stores, connections, address } = await setUpTable();
    unwrap(await connections[0].leaveTable());
    await until(connections[1], ({ table }) => table.seats[0].standIn);
    expect(await openTables(stores[0])).toEqual([]);
    expect(await findCredential(stores[0], address)).toBeDefined();
  });

  it("by closing the table tells those who are there, and those who come back", async () => {
    const { stores, credentials, connections, address } = await setUpTable();
    const spectator = await connection(createMemoryStore(), address);
    await connections[1].close();
    unwrap(await connections[0].closeTable());
    await until(spectator, ({ line }) => line === "gone");
    const back = await connection(stores[1], credentials[1]);
    for (const opened of [spectator, back]) {
      expect(describeLine(opened.snapshot())).toBe("This table has been closed.");
    }
    expect(await openTables(stores[1])).toEqual([]);
  });

  it("lets a guest hand the host's seat to a bot, once the host is absent", () => {
    const seats = (absent) => [{ connected: false, standIn: false, absent }, { connected: true }];
    const table = { seat: 1, host: 0, status: { over: false } };
    expect(absentSeats({ ...table, seats: seats(false) })).toEqual([]);
    expect(absentSeats({ ...table, seats: seats(true) })).toEqual([0]);
  });
});
