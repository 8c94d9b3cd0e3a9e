import { describe, expect, it } from "vitest";
import { guess, set } from "./support/api.ts";
import { backendOf, DATABASES, newDatabase, openServer } from "./support/servers.ts";
import { skipSeconds } from "./support/time.ts";

// A SQLite file has one instance, which here plays both parts.
describe.each(DATABASES)("two instances on %s", (kind) => {
  async function pair() {
    const database = await newDatabase(kind);
    const first = await openServer(database);
    return [first, kind === "sqlite" ? first : await openServer(database), database];
  }

  it("apply exactly one of racing moves, and give racing guests one seat each", async () => {
    const servers = await pair();
    const [host] = await servers[0].table({ game: "okey", seats: 4 }, 1);
    const race = (call) =>
      Promise.all(Array.from({ length: 12 }, (_, at) => call(servers[at % 2])));
    const joins = await race((api) => api.call(`/${host.id}/seats`, undefined, { name: "guest" }));
    expect(joins.flatMap(({ body }) => body.seat ?? []).sort()).toEqual([1, 2, 3]);

    const [setter, breaker] = await servers[0].table();
    await servers[1].move(setter, 0, set("RGYB"));
    const moves = await race((api) => api.move(breaker, 1, guess("RBGC")));
    expect(moves.map(({ status }) => status).sort()).toEqual([200, ...Array(11).fill(409)]);
    expect((await servers[0].look(setter)).moves).toBe(2);
  });

  it("make a bot's moves once, and go on when the instance that began has gone", async () => {
    const [first, second, database] = await pair();
    const [host] = await first.table({ rules: { games: 1 } }, 1);
    await first.post(host, "bots");
    await second.move(host, 0, set("MCWP"));
    await expect.poll(async () => (await first.look(host)).moves).toBeGreaterThan(1);
    await Promise.all([first.server.close(), second.server.close()]);

    // Nobody asks this one about the table until the game is over.
    skipSeconds(10);
    const third = await openServer(database);
    const tables = (await backendOf(database)).database.selectFrom("tables");
    const due = () => tables.select("due_at").executeTakeFirst();
    await expect.poll(due).toEqual({ due_at: null });
    const { view, moves } = await third.look(host);
    expect(view.round.outcome).toBe("broken");
    expect(new Set(view.round.rows.map((row) => row.guess)).size).toBe(moves - 1);
  });

  // Only PostgreSQL serves several instances.
  if (kind === "sqlite") return;

  it("tell each other's streams of moves and of who is connected", async () => {
    const [first, second] = await pair();
    const [host, guest] = await first.table();
    const stream = await first.listen(host);
    const other = await second.listen(guest);
    await expect.poll(() => stream.last()?.seats[1].connected).toBe(true);
    await second.move(host, 0, set("RGYB"));
    await expect.poll(() => stream.last().moves).toBe(1);
    other.close();
    await expect.poll(() => stream.last().seats[1].connected).toBe(false);
  });
});

it("plays a whole turn for someone whose time runs out, as recorded moves", async () => {
  const api = await openServer();
  const [host] = await api.table({ game: "okey", seats: 2, turnSeconds: 1 });
  const stream = await api.listen(host);
  await expect.poll(() => stream.last()?.moves).toBeGreaterThanOrEqual(3);
  const moved = stream.events.filter(({ moves }) => moves > 0);
  expect(new Set(moved.map(({ timedOut }) => timedOut))).toEqual(new Set([0, 1]));
  expect(moved.every(({ deadline }) => deadline > 0)).toBe(true);
});

it("lets the host hand an absent player's seat to a bot, and the player take it back", async () => {
  const api = await openServer();
  const [host, guest] = await api.table();
  const handOver = () => api.post(host, "stand-in", { seat: 1, on: true });
  await api.move(host, 0, set("MCWP"));
  const stream = await api.listen(guest);
  expect((await handOver()).status).toBe(409);
  expect((await api.post(guest, "stand-in", { seat: 0, on: true })).status).toBe(403);
  stream.close();
  await expect.poll(async () => (await handOver()).status).toBe(200);
  await expect.poll(async () => (await api.look(host)).moves).toBeGreaterThan(1);
  expect((await api.post(guest, "stand-in", { seat: 1, on: false })).body.seats[1].standIn).toBe(
    false,
  );
});

it("counts each racer's own moves, and tells one who is out nothing of the mines", async () => {
  const api = await openServer();
  const [host, guest] = await api.table({ game: "minesweeper", rules: "expert" });
  const { start } = (await api.look(host)).view.own;
  skipSeconds(3);
  for (const seat of [host, guest]) {
    expect((await api.move(seat, 0, { type: "reveal", cell: start })).body.moves).toBe(1);
  }
  expect((await api.move(host, 0, { type: "resign" })).status).toBe(409);
  await api.move(host, 1, { type: "resign" });
  expect(await api.look(guest)).toMatchObject({ moves: 1, status: { toMove: [1] } });
  expect((await api.look({ id: host.id })).view.own).toBeNull();
  expect([...api.bytes.values()].join()).not.toContain("*");
});
