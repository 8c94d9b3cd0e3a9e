import { describe, expect, it } from "vitest";
import { LIMITS } from "../src/server/limits.ts";
import { guess, set } from "./support/api.ts";
import { DATABASES, newDatabase, openServer } from "./support/servers.ts";

const tokenOf = (name) => name.padEnd(22, "-");
const sit = (api, id, token?) => api.call(`/${id}/seats`, undefined, { name: "guest", token });

describe.each(DATABASES)("on %s", (kind) => {
  // A SQLite file has one instance, which here plays both parts.
  async function pair(limits = {}) {
    const first = await openServer(await newDatabase(kind), limits);
    return [first, kind === "sqlite" ? first : await openServer(first.database, limits)];
  }

  it("hosting and sitting with one token give one table and one seat", async () => {
    const servers = await pair();
    const thrice = async (call) => {
      const answers = await Promise.all(servers.map(call));
      return [...answers, await call(servers[0])].map(({ status, body }) => ({ status, ...body }));
    };
    const order = { game: "minesweeper", name: "host", seats: 2, token: tokenOf("host") };
    const hosts = await thrice((api) => api.call("", undefined, order));
    const { id } = hosts[0];
    expect(hosts).toEqual(Array(3).fill({ status: 201, id, seat: 0, token: order.token }));
    const token = tokenOf("guest");
    const guests = await thrice((api) => sit(api, id, token));
    expect(guests).toEqual(Array(3).fill({ status: 201, id, seat: 1, token }));
    expect((await sit(servers[0], id, "guessable")).status).toBe(400);
  });

  it("a move or a line with a key is made once, even after later moves and a restart", async () => {
    const servers = await pair();
    const [host, guest] = await servers[0].table();
    const move = (api, key) => api.post(host, "moves", { after: 0, move: set("RGYB"), key });
    const say = (api, seat) => api.post(seat, "chat", { text: "hi", key: "line" });
    const both = await Promise.all(servers.flatMap((api) => [move(api, "move"), say(api, host)]));
    expect(both.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    await servers[1].move(guest, 1, guess("RBGC"));
    await Promise.all(servers.map(({ server }) => server.close()));

    const api = await openServer(servers[0].database);
    expect(await move(api, "move")).toMatchObject({ status: 200, body: { moves: 2 } });
    expect((await move(api, "another")).body.code).toBe("stale");
    await say(api, host);
    expect((await say(api, guest)).body.chat.map(({ seat }) => seat)).toEqual([0, 1]);
  });

  it("any player may hand over the host's seat, once the host has been away a while", async () => {
    const [first, second] = await pair({ absentSeconds: 1 });
    const [host, guest] = await first.table();
    const handOver = () => second.post(guest, "stand-in", { seat: 0, on: true });
    const [hosts, guests] = [await first.listen(host), await second.listen(guest)];
    await expect.poll(() => guests.last()?.seats[0].connected).toBe(true);
    expect((await handOver()).body.code).toBe("present");
    hosts.close();
    await expect.poll(() => guests.last().seats[0].absent).toBe(true);
    expect((await handOver()).body.seats[0].standIn).toBe(true);
    await expect.poll(() => guests.last().moves).toBe(1);
  });

  it("a guest may fill the seats once the host has gone, through any instance", async () => {
    const [first, second] = await pair({ absentSeconds: 1 });
    const [host, guest] = await first.table({ game: "okey" });
    const [hosts, guests] = [await first.listen(host), await first.listen(guest)];
    expect((await first.post(guest, "bots")).status).toBe(403);
    hosts.close();
    await expect.poll(() => guests.last()?.seats[0].absent).toBe(true);
    expect((await second.post(guest, "bots")).body.status).toMatchObject({ over: false });
  });

  it("leaving the lobby frees the seat, ends its streams and passes on the hosting", async () => {
    const [first, second] = await pair();
    const [host, guest] = await first.table({ game: "okey", seats: 3 });
    const stream = await second.listen(host);
    for (const api of [first, second]) {
      const { body } = await api.post(host, "leave");
      expect(body).toMatchObject({ seat: null, host: 1, seats: [null, {}, null] });
    }
    expect((await sit(first, host.id)).body.seat).toBe(0);
    expect((await second.post(guest, "bots")).body).toMatchObject({ host: 1, status: {} });
    await stream.ended;
    expect(stream.events.every(({ view }) => view === null)).toBe(true);
    expect((await second.post(host, "chat", { text: "hi" })).status).toBe(401);
  });
});

it.each([
  ["a poll", (api, seat) => api.call(`/${seat.id}?here`, seat.token)],
  ["a stream that is not renewed", (api, seat) => api.listen(seat, "?renew")],
])("takes a player for absent some time after %s", async (_, connect) => {
  const brief = { absentSeconds: 0.1, pollSeconds: 0.2, streamSeconds: 0.2, renewalSeconds: 0.1 };
  const api = await openServer(undefined, brief);
  const [host, guest] = await api.table();
  const stream = await api.listen(guest);
  await connect(api, host);
  await expect.poll(() => stream.events.some(({ seats }) => seats[0].connected)).toBe(true);
  await expect.poll(() => stream.last().seats[0].absent).toBe(true);
});

it("takes a minute at most to do so", () => {
  const { absentSeconds, pollSeconds, streamSeconds, renewalSeconds } = LIMITS;
  expect(Math.max(pollSeconds, streamSeconds + renewalSeconds) + absentSeconds).toBeLessThan(60);
});

it("asks for a stream to be renewed, and keeps its seat connected meanwhile", async () => {
  const api = await openServer(undefined, { streamSeconds: 0.1, renewalSeconds: 60 });
  const [host] = await api.table();
  const stream = await api.listen(host, "?renew");
  await stream.ended;
  expect(stream.last()).toBe("renew");
  expect((await api.look(host)).seats[0].connected).toBe(true);
});

it("sends heartbeats down a silent stream", async () => {
  expect(LIMITS.heartbeatSeconds).toBe(3);
  const api = await openServer(undefined, { heartbeatSeconds: 0.05 });
  const [host] = await api.table({}, 1);
  await api.listen(host);
  await expect.poll(() => api.bytes.get(host.token).match(/^:$/gm)?.length ?? 0).toBeGreaterThan(1);
});

it("plays on for someone who leaves, and the record names the stand-in", async () => {
  const api = await openServer();
  const [host, guest] = await api.table({ rules: { games: 1, pegs: 2, colours: 2 } });
  await api.move(host, 0, set("GR"));
  const { body } = await api.post(guest, "leave");
  expect(body.seats[1]).toMatchObject({ left: true, standIn: true, absent: true });
  await expect.poll(async () => (await api.look(host)).status.winners).toEqual([1]);
  const metaOf = async ({ id, token }) => (await api.call(`/${id}/record`, token)).body.meta;
  expect(await metaOf(host)).toMatchObject({ standIns: [1], help: [] });
  expect(await metaOf(guest)).toMatchObject({ standIns: [1], help: ["stand-in"] });
  expect((await api.post(host, "close")).body.closed).toBe(false);
});

it("lets one who left come back, and closes the table behind the last to leave", async () => {
  const api = await openServer();
  const [host, guest] = await api.table();
  await api.post(guest, "leave");
  expect((await api.post(host, "stand-in", { seat: 1, on: false })).status).toBe(403);
  const back = await api.post(guest, "stand-in", { seat: 1, on: false });
  expect(back.body.seats[1]).toMatchObject({ left: false, standIn: false });
  expect((await api.post(host, "leave")).body).toMatchObject({ host: 1, closed: false });
  expect((await api.post(guest, "leave")).body.closed).toBe(true);
});

it("lets the host close a table, after which nothing happens there", async () => {
  const api = await openServer();
  const [host, guest] = await api.table({ turnSeconds: 60 });
  const stream = await api.listen({ id: host.id });
  expect((await api.post(guest, "close")).status).toBe(403);
  for (const seat of [host, host]) expect((await api.post(seat, "close")).status).toBe(200);
  await expect.poll(stream.last).toMatchObject({ closed: true, deadline: null });
  for (const refused of [
    await api.move(host, 0, set("RGYB")),
    await api.post(guest, "chat", { text: "hi" }),
    await sit(api, host.id),
  ]) {
    expect(refused).toMatchObject({ status: 409, body: { code: "closed" } });
  }
});
