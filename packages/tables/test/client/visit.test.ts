import { unwrap } from "@pegbox/core";
import { mastermind } from "@pegbox/core/mastermind";
import { createMemoryStore, recentFinished, until } from "@pegbox/play";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  describeDelivery,
  fileEndedMatches,
  findTicket,
  offerRematch,
  openTables,
  sittingAt,
  visitTable,
} from "../../src/client/index.ts";
import goldenChat from "../golden/chat-1.json" with { type: "json" };
import { guess } from "../support/api.ts";
import { openServer } from "../support/servers.ts";
import { SERVER, table, visit } from "./wire.ts";

describe("a visit", () => {
  it("resends a move whose answer was lost, and it counts once", async () => {
    const { wire, breaker } = await table();
    wire.answersLost = /moves/;
    const sending = breaker.send(guess("RBGC"));
    await until(breaker, ({ moves }) => moves === 2);
    expect(breaker.snapshot().sending).toBe(false);
    wire.answersLost = null;
    expect((await sending).ok).toBe(true);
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

describe("a move", () => {
  it("is being sent until it is answered, and a second press is not called a lost move", async () => {
    const { wire, visits, breaker } = await table();
    wire.requestsLost = /moves/;
    const first = breaker.send(guess("RBGC"));
    expect(breaker.snapshot().sending).toBe(true);
    expect((await breaker.send(guess("RBGC"))).error.reason).toBe("Your move is still on its way.");
    await until(visits[1], ({ slow }) => slow);
    expect(describeDelivery(visits[1].snapshot())).toBe("Sending your move…");
    wire.requestsLost = null;
    expect((await first).ok).toBe(true);
    expect(breaker.snapshot()).toMatchObject({ sending: false, moves: 2 });
    expect(describeDelivery(visits[1].snapshot())).toBeNull();
  });

  it("is said to be dropped when the clock moved before its resend arrived", async () => {
    const { wire, visits, breaker } = await table({ turnSeconds: 2 });
    wire.requestsLost = /moves/;
    const sending = breaker.send(guess("RGYB"));
    await until(visits[1], ({ news }) => news.timedOut === 1);
    wire.requestsLost = null;
    expect((await sending).error.reason).toMatch(/your move was not made/);
    expect(describeDelivery(visits[1].snapshot())).toMatch(/your move was not made/);
  });

  it("that ends the match offers no rematch to the next Enter, and then one to all", async () => {
    const { venue, visits, breaker } = await table();
    const spectator = await visit(createMemoryStore(), venue);
    await breaker.send(guess("RGYB"));
    expect(offerRematch(visits[1].snapshot())).toBeNull();
    await until(visits[1], (contact) => offerRematch(contact) === "Rematch");
    expect(offerRematch(spectator.snapshot())).toBeNull();
    const { id } = unwrap(await visits[1].rematch());
    await until(spectator, (contact) => offerRematch(contact) === "Watch the rematch");
    expect(unwrap(await spectator.rematch())).toEqual({ server: SERVER, id });
  });
});

describe("chat", () => {
  const texts = (opened) => opened.snapshot().news.chat.map(({ text }) => text);

  it("says a line once, though it is typed again after a failure and a reload", async () => {
    const { wire, stores, tickets, visits } = await table();
    const reloaded = await visit(stores[1], tickets[1]);
    // Neither hears the stream, as on a line that carries nothing back.
    await Promise.all([visits[1].close(), reloaded.close()]);
    wire.answersLost = /chat/;
    expect((await visits[1].say("hello")).ok).toBe(false);
    wire.answersLost = null;
    unwrap(await reloaded.say("hello"));
    expect(texts(reloaded)).toEqual(["hello"]);
  });

  it("says the same words twice when that is meant", async () => {
    const { visits } = await table();
    await Promise.all([visits[1].say("ha"), visits[1].say("ha")]);
    expect(texts(visits[1])).toEqual(["ha", "ha"]);
  });

  it("counts the others' unread lines, across visits", async () => {
    const { stores, tickets, visits } = await table();
    await visits[1].say("mine");
    await visits[0].say("one");
    await until(visits[1], ({ unread }) => unread === 1);
    visits[1].markChatRead();
    expect(visits[1].snapshot().unread).toBe(0);
    await visits[1].close();
    const stored = await stores[1].read("tables/chat", `${tickets[1].id}-1`);
    expect(JSON.parse(stored)).toEqual(goldenChat);
    await visits[0].say("two");
    expect((await visit(stores[1], tickets[1])).snapshot().unread).toBe(1);
  });
});

describe("history", () => {
  async function endWhileAway() {
    const { wire, stores, tickets, visits, breaker } = await table();
    await visits[0].close();
    expect(await fileEndedMatches(stores[0])).toBe(0);
    await breaker.send(guess("RGYB"));
    const place = ["mastermind/finished", `table-${tickets[0].id}-0`];
    return { wire, store: stores[0], ticket: tickets[0], place };
  }

  it("gains a match that ended while away, and never again once it is deleted", async () => {
    const { store, ticket, place } = await endWhileAway();
    expect(await fileEndedMatches(store)).toBe(1);
    expect(await recentFinished(store, mastermind, 9)).toHaveLength(1);
    await store.remove(...place);
    await fileEndedMatches(store);
    await openTables(store);
    await (await visit(store, ticket)).close();
    expect(await store.list(place[0])).toEqual([]);
  });

  it("keeps deleted a match that was filed before tickets were marked", async () => {
    const { wire, store, place } = await endWhileAway();
    await store.write(...place, "{}");
    wire.requestsLost = /./;
    await fileEndedMatches(store);
    await store.remove(...place);
    wire.requestsLost = null;
    expect(await fileEndedMatches(store)).toBe(0);
  });
});
