import { unwrap } from "@pegbox/core";
import { okey101 } from "@pegbox/core/okey101";
import { expect, it } from "vitest";
import { timeOut } from "../src/server/games/okey101/timeOut.ts";
import { openServer } from "./support/servers.ts";

it("seats four at Okey 101, with the host's options, and no other number", async () => {
  const api = await openServer();
  const rules = { hands: 3, rising: true, partners: true };
  const seats = await api.table({ game: "okey101", rules }, 4);
  expect((await api.look(seats[1])).view).toMatchObject({ rules, viewer: 1, stock: 20 });
  for (const order of [{ seats: 3 }, { rules: { hands: 0 } }]) {
    const asked = await api.call("", undefined, { game: "okey101", name: "host", ...order });
    expect(asked.status).toBe(400);
  }
});

it("refuses an illegal turn whole, with its rule, and takes the next", async () => {
  const api = await openServer();
  const [host] = await api.table({ game: "okey101" }, 4);
  const { rack } = (await api.look(host)).view;
  const [discard, tile] = rack;
  const refused = await api.move(host, 0, {
    type: "turn",
    steps: [{ type: "add", meld: 0, tile }],
    discard,
  });
  expect(JSON.stringify(refused.body)).toContain("Open first");
  expect((await api.look(host)).view.rack).toEqual(rack);
  expect((await api.move(host, 0, { type: "turn", discard })).body.view.turn).toBe(1);
});

it("plays a match to its end between people, who never learn the seed", async () => {
  const api = await openServer();
  const seats = await api.table({ game: "okey101", rules: { hands: 1, partners: true } }, 4);
  let table = await api.look(seats[0]);
  while (!table.status.over) {
    expect(JSON.stringify(table)).not.toContain('"seed"');
    const mover = seats[table.status.toMove[0]];
    table = (await api.move(mover, table.moves, timeOut((await api.look(mover)).view))).body;
  }
  expect(table.view).toMatchObject({ totals: [404, 404, 404, 404], winners: [0, 1, 2, 3] });
});

it("plays the bots' turns, and that of someone whose time runs out", async () => {
  const api = await openServer();
  const [host] = await api.table({ game: "okey101", turnSeconds: 1 }, 1);
  await api.post(host, "bots");
  const turn = async () => (await api.look(host)).view.turn;
  await expect.poll(turn, { timeout: 30_000 }).toBeGreaterThanOrEqual(2);
});

it("wastes a turn without a fine, where any tile allows that", () => {
  const state = okey101.start(unwrap(okey101.read.rules({})), { seed: "clock" });
  const run = ["R4", "R5", "R6"];
  const melds = [{ kind: "run", tiles: run, faces: run, owner: 1 }];
  const view = { ...okey101.view(state, 0), indicator: "B5", okey: "B6", melds };
  const thrown = (...rack) => timeOut({ ...view, rack }).discard;
  expect([thrown("K1", "K2"), thrown("K1", "R7", "B6"), thrown("R7", "B6")]).toEqual([
    "K2",
    "K1",
    "R7",
  ]);
});
