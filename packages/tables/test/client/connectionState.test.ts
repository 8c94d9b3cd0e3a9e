import { createMemoryStore } from "@pegbox/play";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import {
  clockReading,
  connectToTable,
  describeLine,
  describeTurn,
  fileEndedMatches,
  matchAtTable,
} from "../../src/client/index.ts";
import credential from "../golden/ticket-1.json" with { type: "json" };
import { stubFetch } from "./wire.ts";

const TABLE = {
  version: 1,
  seat: 0,
  seats: [{ name: "host", standIn: false }],
  moves: 0,
  status: { over: false, toMove: [0] },
  deadline: null,
  turnSeconds: null,
  chat: [],
};

beforeEach(() => {
  vi.useFakeTimers();
  return () => void vi.useRealTimers();
});

const silence = (_url, { signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** A server whose streams give the snapshot and then nothing, with a clock `ahead` of this one. */
async function connectToQuietServer(table = {}, ahead = 0) {
  const server = { answer: null, streams: [] };
  stubFetch(async (url, init) => {
    if (server.answer) return server.answer(url, init);
    const body = new ReadableStream({
      start(stream) {
        const send = (text) => stream.enqueue(new TextEncoder().encode(text));
        server.streams.push({ send, end: () => stream.close() });
        send(`data: ${JSON.stringify({ ...TABLE, ...table })}\n\n`);
        init.signal.addEventListener("abort", () => stream.error(init.signal.reason));
      },
    });
    return new Response(body, { headers: { date: new Date(Date.now() + ahead).toUTCString() } });
  });
  const connection = connectToTable(createMemoryStore(), credential);
  onTestFinished(connection.close);
  const lines = new Set();
  await vi.advanceTimersByTimeAsync(0);
  connection.subscribe(() => lines.add(connection.snapshot().line));
  return { server, connection, lines };
}

it("says within 10 s that a connection which drops every packet is dead, and mends it", async () => {
  const { server, connection } = await connectToQuietServer();
  server.answer = silence;
  await vi.advanceTimersByTimeAsync(9999);
  expect(describeLine(connection.snapshot())).toMatch(/Out of touch/);
  server.answer = null;
  await vi.advanceTimersByTimeAsync(15_000);
  expect(connection.snapshot().line).toBe("live");
});

it("takes neither a renewed stream nor a slow heartbeat for a dead connection", async () => {
  const { server, lines } = await connectToQuietServer();
  server.streams[0].send("event: renew\ndata: {}\n\n");
  server.streams[0].end();
  await vi.advanceTimersByTimeAsync(0);
  expect(server.streams).toHaveLength(2);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([...lines]).toEqual(["live"]);
});

it("says that the server is busy when it is", async () => {
  const { server, connection } = await connectToQuietServer();
  server.answer = async () => Response.json({ code: "busy", error: "Busy." }, { status: 503 });
  await vi.advanceTimersByTimeAsync(7000);
  expect(describeLine(connection.snapshot())).toMatch(/busy/);
});

it("counts down to a race by this device's clock", async () => {
  const [now, ahead] = [Date.now(), 600_000];
  const { connection } = await connectToQuietServer(
    { independent: true, startsAt: now + ahead + 3000 },
    ahead,
  );
  const turn = () => describeTurn(connection.snapshot(), connection.snapshot().table);
  expect(Math.abs(matchAtTable(connection).snapshot().startsAt - now - 3000)).toBeLessThanOrEqual(
    500,
  );
  expect(turn()).toBe("Get ready to race");
  await vi.advanceTimersByTimeAsync(3500);
  expect(turn()).toBe("The race is on");
});

it("holds the clock while a result is read, and tells the game when it runs", async () => {
  const clockStartsAt = Date.now() + 20_000;
  const clock = { turnSeconds: 15, clockStartsAt, deadline: clockStartsAt + 15_000 };
  const { connection } = await connectToQuietServer(clock);
  const handle = matchAtTable(connection);
  expect([clockReading(clock, 35), handle.snapshot().clockRunning]).toEqual([15, false]);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(handle.snapshot().clockRunning).toBe(true);
});

it("does not keep the history waiting for a silent server", async () => {
  vi.useRealTimers();
  stubFetch(silence);
  const store = createMemoryStore();
  await store.write("tables", `${credential.id}-0`, JSON.stringify(credential));
  expect(await fileEndedMatches(store, 20)).toBe(0);
  expect(await store.list("tables")).toHaveLength(1);
});
