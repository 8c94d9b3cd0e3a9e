import { unwrap } from "@pegbox/core";
import { mastermind } from "@pegbox/core/mastermind";
import { createMemoryStore, recentFinished, until } from "@pegbox/play";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  connectToTable,
  describeDelivery,
  fileEndedMatches,
  findCredential,
  matchAtTable,
  offerRematch,
  openTables,
} from "../../src/client/index.ts";
import goldenChat from "../golden/chat-1.json" with { type: "json" };
import { guess } from "../support/api.ts";
import { openServer } from "../support/servers.ts";
import { connection, SERVER, setUpTable } from "./wire.ts";

describe("a connection", () => {
  it("resends a move whose answer was lost, and it counts once", async () => {
    const { wire, breaker } = await setUpTable();
    wire.answersLost = /moves/;
    const sending = breaker.send(guess("RBGC"));
    await until(breaker, ({ moves }) => moves === 2);
    expect(breaker.snapshot().sending).toBe(false);
    wire.answersLost = null;
    expect((await sending).ok).toBe(true);
    expect(breaker.snapshot().view.round.rows).toHaveLength(1);
  });

  it("plays one turn for a double press", async () => {
    const { breaker } = await setUpTable();
    const sent = await Promise.all([breaker.send(guess("RBGC")), breaker.send(guess("RBGC"))]);
    expect([sent.map(({ ok }) => ok), breaker.snapshot().moves]).toEqual([[true, false], 2]);
  });

  it("says when it is out of touch, and delivers a waiting move after a restart", async () => {
    const { wire, connections, breaker } = await setUpTable();
    await wire.api.server.close();
    await until(connections[1], ({ line }) => line === "lost");
    const sending = breaker.send(guess("RBGC"));
    wire.api = await openServer(wire.database);
    expect((await sending).ok).toBe(true);
    await until(connections[0], ({ line, table }) => line === "live" && table.moves === 2);
  });

  it("keeps a screen's own state for the next connection", async () => {
    const { stores, connections, breaker } = await setUpTable();
    breaker.keepScreenState({ rack: [1] });
    breaker.keepScreenState({ rack: [2] });
    await connections[1].close();
    const again = connectToTable(
      stores[1],
      await findCredential(stores[1], connections[1].address),
    );
    onTestFinished(again.close);
    await until(again, ({ line }) => line === "live");
    expect(matchAtTable(again).screenState).toEqual({ rack: [2] });
  });

  it("files a finished match with each player, even one who had left", async () => {
    const { stores, connections, breaker } = await setUpTable();
    await connections[0].close();
    expect(await openTables(stores[0])).toHaveLength(1);
    await breaker.send(guess("RGYB"));
    await connections[1].close();
    expect(await openTables(stores[0])).toEqual([]);
    for (const [seat, store] of stores.entries()) {
      expect(await recentFinished(store, mastermind, 9)).toMatchObject([
        { record: { meta: { seat } } },
      ]);
    }
  });
});

describe("a move", () => {
  it("is being sent until it is answered, and a second press is not called a lost move", async () => {
    const { wire, connections, breaker } = await setUpTable();
    wire.requestsLost = /moves/;
    const first = breaker.send(guess("RBGC"));
    expect(breaker.snapshot().sending).toBe(true);
    expect((await breaker.send(guess("RBGC"))).error.reason).toBe("Your move is still on its way.");
    await until(connections[1], ({ slow }) => slow);
    expect(describeDelivery(connections[1].snapshot())).toBe("Sending your move…");
    wire.requestsLost = null;
    expect((await first).ok).toBe(true);
    expect(breaker.snapshot()).toMatchObject({ sending: false, moves: 2 });
    expect(describeDelivery(connections[1].snapshot())).toBeNull();
  });

  it("is said to be dropped when the clock moved before its resend arrived", async () => {
    const { wire, connections, breaker } = await setUpTable({ turnSeconds: 1 });
    wire.requestsLost = /moves/;
    const sending = breaker.send(guess("RGYB"));
    await until(connections[1], ({ table }) => table.timedOut === 1);
    wire.requestsLost = null;
    expect((await sending).error.reason).toMatch(/your move was not made/);
    expect(describeDelivery(connections[1].snapshot())).toMatch(/your move was not made/);
  });

  it("that ends the match offers no rematch to the next Enter, and then one to all", async () => {
    const { address, connections, breaker } = await setUpTable();
    const spectator = await connection(createMemoryStore(), address);
    await breaker.send(guess("RGYB"));
    expect(offerRematch(connections[1].snapshot())).toBeNull();
    await until(connections[1], (connectionState) => offerRematch(connectionState) === "Rematch");
    expect(offerRematch(spectator.snapshot())).toBeNull();
    const { id } = unwrap(await connections[1].rematch());
    await until(
      spectator,
      (connectionState) => offerRematch(connectionState) === "Watch the rematch",
    );
    expect(unwrap(await spectator.rematch())).toEqual({ server: SERVER, id });
  });
});

describe("chat", () => {
  const texts = (opened) => opened.snapshot().table.chat.map(({ text }) => text);

  it("says a line once, though it is typed again after a failure and a reload", async () => {
    const { wire, stores, credentials, connections } = await setUpTable();
    const reloaded = await connection(stores[1], credentials[1]);
    // Neither hears the stream, as on a line that carries nothing back.
    await Promise.all([connections[1].close(), reloaded.close()]);
    wire.answersLost = /chat/;
    expect((await connections[1].say("hello")).ok).toBe(false);
    wire.answersLost = null;
    unwrap(await reloaded.say("hello"));
    expect(texts(reloaded)).toEqual(["hello"]);
  });

  it("says the same words twice when that is meant", async () => {
    const { connections } = await setUpTable();
    await Promise.all([connections[1].say("ha"), connections[1].say("ha")]);
    expect(texts(connections[1])).toEqual(["ha", "ha"]);
  });

  it("counts the others' unread lines, across connections", async () => {
    const { stores, credentials, connections } = await setUpTable();
    await connections[1].say("mine");
    await connections[0].say("one");
    await until(connections[1], ({ unread }) => unread === 1);
    connections[1].markChatRead();
    expect(connections[1].snapshot().unread).toBe(0);
    await connections[1].close();
    const stored = await stores[1].read("tables/chat", `${credentials[1].id}-1`);
    expect(JSON.parse(stored)).toEqual(goldenChat);
    await connections[0].say("two");
    expect((await connection(stores[1], credentials[1])).snapshot().unread).toBe(1);
  });
});

describe("history", () => {
  async function endWhileAway() {
    const { wire, stores, credentials, connections, breaker } = await setUpTable();
    await connections[0].close();
    expect(await fileEndedMatches(stores[0])).toBe(0);
    await breaker.send(guess("RGYB"));
    const place = ["mastermind/finished", `table-${credentials[0].id}-0`];
    return { wire, store: stores[0], credential: credentials[0], place };
  }

  it("gains a match that ended while away, and never again once it is deleted", async () => {
    const { store, credential, place } = await endWhileAway();
    expect(await fileEndedMatches(store)).toBe(1);
    expect(await recentFinished(store, mastermind, 9)).toHaveLength(1);
    await store.remove(...place);
    await fileEndedMatches(store);
    await openTables(store);
    await (await connection(store, credential)).close();
    expect(await store.list(place[0])).toEqual([]);
  });

  it("keeps deleted a match that was filed before credentials were marked", async () => {
    const { wire, store, place } = await endWhileAway();
    await store.write(...place, "{}");
    wire.requestsLost = /./;
    await fileEndedMatches(store);
    await store.remove(...place);
    wire.requestsLost = null;
    expect(await fileEndedMatches(store)).toBe(0);
  });
});
