import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "@pegbox/core";
import { test as base, expect } from "@playwright/test";
import Database from "libsql";
import { guess, set } from "../../../../packages/tables/test/support/api.ts";
import { hasPostgres, startPostgres } from "../../../../packages/tables/test/support/postgres.ts";
import { rig } from "./rig.ts";

// These need no browser.
const test = base.extend({ rig });

test("no response, event, page or log line holds a secret", async ({ rig }) => {
  const { api, home, url, log } = await rig.site();
  const [setter, breaker] = await api.table();
  const okey = await api.table({ game: "okey", seats: 2 });
  const viewers = [setter, breaker, { id: setter.id }, ...okey, { id: okey[0].id }];
  const streams = await Promise.all(viewers.map((viewer) => api.listen(viewer)));
  await api.move(setter, 0, set("MCWP"));
  await api.move(breaker, 1, guess("RGBY"));
  await api.move(breaker, 2, guess("RRRR"));
  for (const viewer of viewers)
    await Promise.all([api.look(viewer), api.call(`/${viewer.id}/record`, viewer.token)]);
  await expect
    .poll(() => streams.slice(0, 3).map((stream) => stream.last().moves))
    .toEqual([2, 2, 2]);
  const pages = await Promise.all(
    [setter, okey[0]].map(async ({ id }) => (await fetch(`${url}/table/${id}`)).text()),
  );

  const database = new Database(join(home, "tables.sqlite"));
  const column = (query) => database.prepare(query).raw().all().flat();
  const stored = column("select head from tables union all select body from entries").join();
  const secrets = [...stored.matchAll(/"(?:seed|tokenHash)":"(\w+)"/g)].map((match) => match[1]);
  database.close();
  expect(secrets).toHaveLength(6);
  const everything = [...api.bytes.values(), ...pages, log()].join();
  for (const secret of secrets) expect(everything).not.toContain(secret);
  for (const { token } of [setter, breaker, ...okey]) expect(stored + log()).not.toContain(token);

  const sentToOthers = (token) =>
    [...api.bytes].filter(([to]) => to !== token).join() + pages + log();
  expect(api.bytes.get(setter.token)).toContain("MCWP");
  expect(sentToOthers(setter.token)).not.toContain('"MCWP"');
  for (const seat of okey) {
    const rack = JSON.stringify((await api.look(seat)).view.rack).slice(1, -1);
    expect(rack.length).toBeGreaterThan(50);
    expect(sentToOthers(seat.token)).not.toContain(rack);
  }
});

test("pages carry security headers, and SIGTERM ends the server with streams open", async ({
  rig,
}) => {
  const { api, url, stop, log } = await rig.site();
  const { headers } = await fetch(url);
  expect(headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect(headers.get("referrer-policy")).toBe("no-referrer");
  const stream = await api.listen((await api.table())[0]);
  expect(await stop("SIGTERM")).toBe(0);
  await stream.ended;
  expect(log()).toContain('"msg":"tables closed"');
});

test("an address cannot shed its limit by claiming to be another", async ({ rig }) => {
  const { url } = await rig.site();
  const body = JSON.stringify({ game: "no such game", name: "host" });
  let status = 0;
  let tries = 0;
  for (; status !== 429 && tries < 700; tries++) {
    const headers = {
      "x-forwarded-for": `claimed-${tries}`,
    };
    const response = await fetch(`${url}/api/tables`, { method: "POST", headers, body });
    await response.text();
    status = response.status;
  }
  expect(tries).toBe(601);
});

test("50 rounds of kill -9 during play lose no acknowledged move", async ({ rig }) => {
  test.setTimeout(600_000);
  const random = createRandom("kill");
  let site = await rig.site();
  const seats = await site.api.table({ game: "okey", seats: 2 });
  let acknowledged = { moves: 0, view: undefined, seat: 0 };

  for (let round = 0; round < 50; round++) {
    const { api } = site;
    const found = await api.look(seats[acknowledged.seat]);
    // The one move that was under way may have been stored without its answer getting out.
    expect([0, 1]).toContain(found.moves - acknowledged.moves);
    if (round > 0 && found.moves === acknowledged.moves)
      expect(found.view).toEqual(acknowledged.view);

    async function move() {
      const seat = seats[(await api.look(seats[0])).status.toMove[0]];
      const { moves, view } = await api.look(seat);
      const next =
        view.step === "draw" ? { type: "draw" } : { type: "discard", tile: view.rack[0] };
      const answer = await api.move(seat, moves, next);
      if (answer.status === 200) acknowledged = answer.body;
    }
    await move();
    const playing = (async () => {
      for (;;) await move();
    })().catch(() => {});
    await sleep(random.below(120));
    await site.stop("SIGKILL");
    await playing;
    site = await rig.site(site.home);
  }
  expect(acknowledged.moves).toBeGreaterThan(50);
});

test("two instances serve one table, through the death of one and of the database", async ({
  rig,
}) => {
  test.skip(!hasPostgres(), "PostgreSQL was not found");
  const postgres = await startPostgres();
  rig.onTestFinished(postgres.remove);
  const [first, second] = await Promise.all(
    [1, 2].map(() => rig.site(undefined, { database: postgres.url })),
  );
  const [host, guest] = await first.api.table();
  await first.api.listen(host);
  const stream = await second.api.listen(guest);
  await first.api.move(host, 0, set("MCWP"));
  await expect
    .poll(() => stream.last())
    .toMatchObject({ moves: 1, seats: [{ connected: true }, {}] });

  postgres.crash();
  expect((await second.api.move(guest, 1, guess("RGBY"))).status).toBe(503);
  expect((await fetch(`${first.url}/api/health`)).status).toBe(503);
  postgres.start();
  await expect.poll(async () => (await first.api.move(guest, 1, guess("RGBY"))).status).toBe(200);
  await expect.poll(() => stream.last().moves).toBe(2);

  // The instance that hands the seat to a bot is killed, and the other does the bot's work.
  await first.api.post(guest, "stand-in", { seat: 1, on: true });
  await first.stop("SIGKILL");
  await expect.poll(() => stream.last().view.finished[0]?.outcome).toBe("broken");
  await expect.poll(() => stream.last().seats[0].connected).toBe(false);
});
