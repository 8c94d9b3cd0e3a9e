import { unwrap } from "@pegbox/core";
import { mastermind } from "@pegbox/core/mastermind";
import { createMemoryStore, recentFinished, until } from "@pegbox/play";
import fc from "fast-check";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import {
  findTicket,
  formatLink,
  hostTable,
  joinTable,
  openTables,
  parseLink,
  parseServer,
  sittingAt,
  visitTable,
} from "../src/client/index.ts";
import golden from "./golden/ticket-1.json" with { type: "json" };
import { guess, set } from "./support/api.ts";
import { newDatabase, openServer } from "./support/servers.ts";

const SERVER = "http://pegbox.test";

const realFetch = fetch;

afterEach(() => void vi.unstubAllGlobals());

/** Two players at a table, on a wire that the test can tamper with. */
async function table() {
  const database = await newDatabase();
  const wire = { api: await openServer(database), database, loseAnswers: 0 };
  vi.stubGlobal("fetch", async (url, init) => {
    const response = await realFetch(url.replace(SERVER, wire.api.url), init);
    if (url.endsWith("/moves") && wire.loseAnswers-- > 0) throw new TypeError("fetch failed");
    return response;
  });
  const stores = [createMemoryStore(), createMemoryStore()];
  const host = unwrap(
    await hostTable(stores[0], SERVER, { game: "mastermind", name: "host", rules: { games: 1 } }),
  );
  const tickets = [host, unwrap(await joinTable(stores[1], host, "guest"))];
  const visits = tickets.map((ticket, at) => visitTable(stores[at], ticket));
  for (const visit of visits) onTestFinished(visit.close);
  await Promise.all(visits.map((visit) => until(visit, ({ line }) => line === "live")));
  const [setter, breaker] = visits.map((visit) => sittingAt(visit));
  unwrap(await setter.send(set("RGYB")));
  await breaker.settled();
  return { wire, stores, visits, breaker };
}

describe("a visit", () => {
  it("resends a move whose answer was lost, and it counts once", async () => {
    const { wire, breaker } = await table();
    wire.loseAnswers = 1;
    expect((await breaker.send(guess("RBGC"))).ok).toBe(true);
    expect(breaker.snapshot().view.round.rows).toHaveLength(1);
  });

  it("plays one turn for a double press", async () => {
    const { breaker } = await table();
    const sent = await Promise.all([breaker.send(guess("RBGC")), breaker.send(guess("RBGC"))]);
    expect([sent.map(({ ok }) => ok), breaker.snapshot().moves]).toEqual([[true, false], 2]);
  });

  it("says when it is out of touch, and delivers a waiting move after a restart", async () => {
    const { wire, visits, breaker } = await table();
    await wire.api.server.close();
    await until(visits[1], ({ line }) => line === "lost");
    const sending = breaker.send(guess("RBGC"));
    wire.api = await openServer(wire.database);
    expect((await sending).ok).toBe(true);
    await until(visits[0], ({ line, news }) => line === "live" && news.moves === 2);
  });

  it("keeps a screen's own state for the next visit", async () => {
    const { stores, visits, breaker } = await table();
    breaker.keepScreenState({ rack: [1] });
    breaker.keepScreenState({ rack: [2] });
    await visits[1].close();
    const again = visitTable(stores[1], await findTicket(stores[1], visits[1].venue));
    onTestFinished(again.close);
    await until(again, ({ line }) => line === "live");
    expect(sittingAt(again).screenState).toEqual({ rack: [2] });
  });

  it("files a finished match with each player, even one who had left", async () => {
    const { stores, visits, breaker } = await table();
    await visits[0].close();
    expect(await openTables(stores[0])).toHaveLength(1);
    await breaker.send(guess("RGYB"));
    await visits[1].close();
    expect(await openTables(stores[0])).toEqual([]);
    for (const [seat, store] of stores.entries()) {
      expect(await recentFinished(store, mastermind, 9)).toMatchObject([
        { record: { meta: { seat } } },
      ]);
    }
  });
});

describe("links", () => {
  const id = golden.id;
  const venue = { server: golden.server, id };

  it.each([
    `<${formatLink(venue)}>`,
    ` "${formatLink(venue)}".\r\n`,
    `192.168.1.20:3000/table/${id}/?from=chat#x`,
  ])("reads %j", (text) => expect(unwrap(parseLink(text))).toEqual(venue));

  it("names a cut-off id, and takes only http and https", () => {
    expect(parseLink(formatLink(venue).slice(0, -3)).error.reason).toMatch(/cut off/);
    expect(parseServer("file:///etc").ok).toBe(false);
  });

  it("never throws, and reads back what it reads", () => {
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.webUrl().map((url) => `${new URL(url).origin}/table/${id}`),
    );
    fc.assert(
      fc.property(texts, (text) => {
        const link = parseLink(text);
        if (link.ok) expect(parseLink(formatLink(link.value))).toEqual(link);
      }),
      { seed: 1 },
    );
  });

  it("finds a ticket of format 1, for its own server only", async () => {
    const store = createMemoryStore();
    await store.write("tables", `${id}-0`, JSON.stringify(golden));
    expect(await findTicket(store, venue)).toMatchObject({ token: "golden-token" });
    expect(await findTicket(store, { id, server: SERVER })).toBeUndefined();
  });
});
