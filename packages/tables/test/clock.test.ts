import { createRandom, unwrap } from "@pegbox/core";
import { randomCode } from "@pegbox/core/mastermind";
import { describe, expect, it } from "vitest";
import { HOSTED_GAMES } from "../src/server/games.ts";
import { nextScheduledMove } from "../src/server/scheduledMove.ts";
import { applyEntry, emptyTable, statusOf } from "../src/server/table.ts";
import { guess, set } from "./support/api.ts";
import { lockDatabase } from "./support/locks.ts";
import { backendOf, DATABASES, newDatabase, openServer } from "./support/servers.ts";
import { skipSeconds } from "./support/time.ts";

const hostedGames = {
  mastermind: await HOSTED_GAMES.mastermind(),
  okey: await HOSTED_GAMES.okey(),
};

/** Two people at a table with a 15 s clock, with no server. */
function seated(game, asked = {}, seed = "seed") {
  const hosted = hostedGames[game];
  const rules = unwrap(hosted.rulesFor(asked, 2));
  const config = { id: "", game, rules, setup: { seed }, turnSeconds: 15 };
  const sit = (table, seat) =>
    unwrap(applyEntry(table, { type: "sit", seat, name: "", tokenHash: `${seat}`, at: 0 }));
  return [0, 1].reduce(sit, emptyTable(config, hosted));
}

const viewOf = (table, seat = statusOf(table).toMove[0]) =>
  table.hosted.runtime.game.view(table.state, seat);

function play(table, move, by = "player", at = 0) {
  const [seat] = statusOf(table).toMove;
  return unwrap(applyEntry(table, { type: "move", seat, move, by, at }));
}

const wait = (table, at = 0) => play(table, table.hosted.turns.timeOut(viewOf(table)), "clock", at);

describe("running out of time", () => {
  it("breaks no Mastermind code, of 200", () => {
    const random = createRandom("codes");
    const winners = Array.from({ length: 200 }, () => {
      let table = seated("mastermind", { games: 1 });
      table = play(table, set(randomCode(table.config.rules, random)));
      while (!statusOf(table).over) table = wait(table);
      return statusOf(table).winners[0];
    });
    expect(new Set(winners)).toEqual(new Set([0]));
  });

  it("repeats the breaker's own last guess", () => {
    const table = play(play(seated("mastermind"), set("MCWP")), guess("RGCM"));
    expect(viewOf(wait(table)).round.rows.map((row) => row.guess)).toEqual(["RGCM", "RGCM"]);
  });

  it.each([
    ["original", "RGBY"],
    ["bulls-and-cows", "0123"],
    [{ pegs: 2, colours: 2 }, "RG"],
    [{ pegs: 5, colours: 2, repeats: true }, "RGRGR"],
  ])("sets a foreseeable code under %j, which waiting does not break", (rules, code) => {
    const table = wait(seated("mastermind", rules));
    expect(viewOf(table, 0).round.code).toBe(code);
    expect(viewOf(wait(table)).round.rows[0].guess).not.toBe(code);
  });

  it("throws the Okey tile just drawn, keeps an okey, and never scores", () => {
    for (let seed = 0; seed < 20; seed++) {
      let table = seated("okey", {}, `${seed}`);
      while (viewOf(table).results.length === 0) {
        const { drawn, okey, step } = viewOf(table);
        table = wait(table);
        if (step === "discard") expect(viewOf(table).last.tile).not.toBe(okey);
        if (drawn !== null && drawn !== okey) expect(viewOf(table).last.tile).toBe(drawn);
      }
      expect(viewOf(table).scores).toEqual([20, 20]);
    }
  });

  it("finishes for one who has taken the last discard, and so may do nothing else", () => {
    const rack = "R1 R2 R3 R4 K1 K2 K3 K4 B1 B2 B3 Y1 Y2 Y3 Y9".split(" ");
    const view = { step: "discard", rack, indicator: "B11", okey: "B12", mustFinish: true };
    expect(hostedGames.okey.turns.timeOut(view)).toEqual({ type: "finish", tile: "Y9" });
  });

  it("stops at a table where only the clock moves, until someone else does", () => {
    let table = seated("okey");
    while (nextScheduledMove(table, 0) !== undefined && table.moves < 1000) table = wait(table);
    expect(table.moves).toBe(100);
    const move = table.hosted.turns.timeOut(viewOf(table));
    expect(nextScheduledMove(play(table, move), 0).by).toBe("clock");
  });
});

describe("a result", () => {
  it("holds the clock after an Okey hand, for the turns that follow it too", () => {
    let table = seated("okey");
    const waste = (at) => play(table, table.hosted.turns.timeOut(viewOf(table)), "player", at);
    while (viewOf(table).results.length === 0) table = waste(1000);
    expect(nextScheduledMove(table, 0).at).toBe(36_000);
    expect(nextScheduledMove(waste(3000), 0).at).toBe(36_000);
    expect(nextScheduledMove(waste(30_000), 0).at).toBe(45_000);
  });

  it("holds the clock between a match's games, and the snapshot says until when", async () => {
    const api = await openServer();
    const [host, guest] = await api.table({ turnSeconds: 15 });
    expect((await api.move(host, 0, set("RGYB"))).body.clockStartsAt).toBeNull();
    const before = Date.now();
    const { body } = await api.move(guest, 1, guess("RGYB"));
    expect(body.clockStartsAt).toBeGreaterThanOrEqual(before + 20_000);
    expect(body.deadline).toBe(body.clockStartsAt + 15_000);
  });
});

it("starts a race on a countdown, for bots too, and holds a move that comes early", async () => {
  const api = await openServer();
  const [host] = await api.table({ game: "minesweeper", seats: 2 }, 1);
  expect((await api.look(host)).startsAt).toBeNull();
  const before = Date.now();
  const { startsAt, view } = (await api.post(host, "bots")).body;
  expect(startsAt).toBeGreaterThanOrEqual(before + 3000);
  skipSeconds(2.7);
  await api.move(host, 0, { type: "reveal", cell: view.own.start });
  await expect.poll(async () => (await api.look(host)).view.racers[1].revealed).toBeGreaterThan(0);
  const [{ body }] = await (await backendOf(api.database)).database
    .selectFrom("entries")
    .select("body")
    .where("number", "=", 3)
    .execute();
  expect(JSON.parse(body).at).toBeGreaterThanOrEqual(startsAt);
});

describe.each(DATABASES)("downtime on %s", (kind) => {
  async function dealt(api, turnSeconds = 15) {
    const seats = await api.table({ game: "okey", seats: 2, turnSeconds });
    const dealer = seats[(await api.look(seats[0])).status.toMove[0]];
    const [tile] = (await api.look(dealer)).view.rack;
    return { dealer, discard: (through) => through.move(dealer, 0, { type: "discard", tile }) };
  }

  it("does not count against a turn when the server was stopped", async () => {
    const first = await openServer(await newDatabase(kind));
    const { dealer, discard } = await dealt(first);
    await first.server.close();
    skipSeconds(3 + 19);
    const restartedAt = Date.now();
    const second = await openServer(first.database);
    expect((await second.look(dealer)).deadline).toBeGreaterThanOrEqual(restartedAt + 12_000);
    expect(await discard(second)).toMatchObject({ status: 200, body: { timedOut: null } });
  });

  it("does not count when the database was locked, and the clock then runs again", async () => {
    const api = await openServer(await newDatabase(kind), { lockWaitSeconds: 1.1 });
    const { dealer, discard } = await dealt(api, 1);
    const stream = await api.listen(dealer);
    // On PostgreSQL the instance's own beats go on, so only the failed move shows the outage.
    const unlock = await lockDatabase(api.database, "entries");
    expect((await discard(api)).status).toBe(503);
    const unlockedAt = Date.now();
    await unlock();
    await expect.poll(() => stream.last().timedOut).not.toBeNull();
    expect(stream.events.findLast(({ moves }) => moves === 0).deadline).toBeGreaterThan(unlockedAt);
  });

  // Only PostgreSQL serves several instances.
  if (kind === "sqlite") return;

  it.each(["stopped", "killed"])("does not count when another instance was %s", async (how) => {
    const api = await openServer(await newDatabase(kind));
    const other = await openServer(api.database);
    const { dealer } = await dealt(other, 600);
    const { deadline } = await api.look(dealer);
    if (how === "stopped") await other.server.close();
    else {
      const instances = (await backendOf(api.database)).database.insertInto("instances");
      await instances.values({ id: "killed", heard_at: Date.now() - 4000 }).execute();
    }
    await expect.poll(async () => (await api.look(dealer)).deadline).toBeGreaterThan(deadline);
  });
});
