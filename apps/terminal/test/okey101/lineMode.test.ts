import { join } from "node:path";
import { unwrap } from "@pegbox/core";
import { groupOf } from "@pegbox/core/okey101";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readRequest } from "../../src/games/okey101/plain/requests.ts";
import { stepsFor } from "../../src/games/okey101/plain/steps.ts";
import { serveTables } from "../pseudo/server.ts";
import { converse, pegbox, scratch } from "../support/pegbox.ts";

/** K3 is wild. The first rack has melds worth 99, and five pairs. */
const DEAL = "okey101 --seed a --hands 1";
const run = (args, lines, home) => pegbox(args, { home, input: lines.replaceAll(";", "\n") });
/** Plays a hand as the hints say, whatever they say. Lines that do not apply are refused. */
async function followHints(game) {
  for (;;) {
    const [asked] = await game.hear(/Your turn: .*\n|(won|shared) the match/);
    if (!asked.startsWith("Your turn")) return;
    game.say("hint");
    const [hint] = await game.hear(/^.*\nYour turn: .*\n/);
    const tile = /(?:Discard|discarding) (the okey|\w+)/.exec(hint)?.[1];
    if (tile === undefined) game.say("draw");
    else {
      game.say("follow");
      await game.hear(/Your turn: .*\n/);
      game.say(tile === "the okey" ? "K3" : tile);
      if (/carries a fine/.test(hint)) game.say("yes");
    }
  }
}

test("a turn is built line by line, and a refused line costs nothing", () => {
  const lines = "lay;draw;R1 R3;lay R13 R11 K3;add R7;R1;undo;K3;no;pairs;open;R1";
  const { status, stdout } = run(DEAL, lines);
  expect(status).toBe(0);
  expect(stdout.match(/(?<=^Refused: ).*/gm)).toEqual([
    "Opening takes 101 points, and your melds make 99.",
    "You start with 22 tiles, so you do not draw.",
    "Type lay before tiles to put them on the table, or name one tile to discard it.",
    "Open first, with melds worth 101 or with 5 pairs.",
    "Opening takes 101 points, and these melds make 36.",
  ]);
  expect(stdout).toContain("To open: 99 of 101 points, or 5 of 5 pairs. Type pairs to see them.");
  expect(stdout).toContain("You: #1 [R11 K3=R12 R13]\n");
  expect(stdout).toContain("K3 is the okey, so discarding it is fined 101.");
  expect(stdout).toContain("You opened with 5 pairs, then discarded R1.");
});

test("a taken discard goes back, and what was laid outlasts a quit", () => {
  const home = scratch();
  const table = `${DEAL} --seats human,human,human,human`;
  const first = run(table, "ready;R1;ready;take;undo;draw;rack", home).stdout;
  expect(first).toMatch(/open with R1, or undo[\s\S]*Player 2 drew/);
  run(DEAL, "lay Y9 Y10 Y11 / R11 B11 K11;quit", home);
  const resumed = run("resume", "undo;rack", home).stdout;
  expect(resumed.match(/^You: .*/gm)).toEqual(["You: #1 [Y9 Y10 Y11] #2 [R11 B11 K11]"]);
});

test("people who share a terminal get no rack before they are ready", () => {
  const racks = (lines) =>
    run(`${DEAL} --seats human,easy,human,easy`, lines).stdout.match(/^Rack:/gm)?.length ?? 0;
  expect([racks("rack;sort;hint;lay;add;undo"), racks("ready")]).toEqual([0, 1]);
});

test("a match is played to its end, and joins the history, the statistics and an export", async () => {
  const [home, other, file] = [scratch(), scratch(), join(scratch(), "games.json")];
  const game = converse(`${DEAL} --partners`, home);
  await followHints(game);
  expect(await game.exited).toBe(0);
  expect(game.output()).toMatch(/^You: -?\d+\. \w.*\(-?\d+\)\.$/m);
  pegbox(`export ${file}`, { home });
  pegbox(`import ${file}`, { home: other });
  const json = (args) => JSON.parse(pegbox(`${args} --json`, { home: other }).stdout);
  const [{ id }] = json("history okey101").finished;
  expect(json("stats").okey101).toMatchObject({ played: 0, helped: { played: 1 } });
  const replay = pegbox(`replay ${id}`, { home: other }).stdout;
  expect(replay).toContain("The hint agrees.");
  expect(replay).not.toContain("The hint differs.");
});

test("a hand in which one only draws and discards is counted as never opened", async () => {
  const home = scratch();
  const game = converse(`${DEAL} --bots easy`, home);
  game.say("R1");
  for (;;) {
    const [asked] = await game.hear(/Your turn: draw.*\n|(won|shared) the match/);
    if (!asked.startsWith("Your turn")) break;
    game.say("draw");
    game.say(`${(await game.hear(/You drew (\w+)/))[1]}\nyes`);
  }
  await game.exited;
  const { okey101 } = JSON.parse(pegbox("stats --json", { home }).stdout);
  expect(okey101).toMatchObject({
    played: 1,
    hands: { played: 1, won: 0 },
    openings: { melds: 0 },
  });
  expect(okey101.points).toBeGreaterThanOrEqual(202);
  expect(pegbox("stats", { home }).stdout).toContain("You opened 0 of 1 hand.");
});

test("bots play a match to its end, and --json sums it up", () => {
  const flags = "--seats easy,medium,hard,easy --hands 2 --rising --partners --seed b --json";
  const { over, scores, totals, winners, hands } = JSON.parse(pegbox(`okey 101 ${flags}`).stdout);
  expect([over, hands.length, hands[1].scores]).toEqual([true, 2, scores]);
  expect(totals[0]).toBe(scores[0] + scores[2]);
  expect(winners.map((seat) => totals[seat])).toEqual([0, 0].fill(Math.min(...totals)));
});

test("an online table plays by the host's options", async () => {
  const host = converse(`host okey101 --rising --hands 2 --server ${await serveTables()} --name A`);
  host.say("bots");
  await host.hear(/Okey 101: 2 hands, rising\./);
  const [, tile] = await host.hear(/Rack: .* (\w+)\]?\n/);
  host.say(`${tile}\nyes`);
  await host.hear(new RegExp(`You discarded ${tile}`));
  host.say("quit");
  expect(await host.exited).toBe(0);
});

test("by ear every tile is named, and there are no brackets or columns", () => {
  const { stdout } = run(`${DEAL} --screen-reader`, "pairs;open;red 1;log;piles;score");
  expect(stdout).toContain("Meld 2. A pair: red 13, black 3 as red 13.");
  expect(stdout).toContain("Totals: You 0, Bot 1 0,");
  const watched = run(`${DEAL} --screen-reader --seats easy,easy,easy,easy`, "").stdout;
  expect(stdout + watched).not.toMatch(/\b[RYBK]\d|[[\]→#=]| {2}/);
});

test("in Turkish it is played in Turkish words", () => {
  const { stdout } = run(`${DEAL} --lang tr`, "çift;aç;geri al;aç;kırmızı 1 at");
  expect(stdout).toContain("Taşlarının toplamı 88.");
  expect(stdout).not.toMatch(/Olmadı|\b[RYBK]\d/);
});

test.each([
  ["--hands 0", "from 1 to 99"],
  ["--seats human,easy", "four players, not 2"],
  ["--guide --rising", "--guide sets its own table"],
])("okey101 %s is refused", (flags, cause) => {
  expect(pegbox(`okey101 ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

describe("a typed line", () => {
  const melds = ["R4 R5 R6", "Y7 B7 K7", "Y10 B6 Y12"].map((text) => ({
    ...groupOf(text.split(" "), "B5"),
    owner: 1,
  }));
  const turn = {
    seat: 0,
    indicator: "B5",
    rack: "R2 R3 R7 Y11 B6 K1 K2 K3 Y9 B9 K9 K13".split(" "),
    melds,
    openings: [{ kind: "melds", value: 101 }],
    needed: { melds: 101, pairs: 5 },
    took: null,
    owed: null,
    steps: [],
    opening: null,
  };
  const write = ({ type, tiles, tile, meld, end }) =>
    [type, ...(tiles ?? [tile, meld + 1, end ?? []].flat())].join(" ");

  test.each([
    ["lay k3 k1 k2", "lay K1 K2 K3"],
    ["Lay down: K1, K2, K3, Y9, B9, K9", "lay K1 K2 K3; lay Y9 B9 K9"],
    ["open [K1 K2 K3], [R2 R3 B6=R4]", "lay K1 K2 K3; lay R2 R3 B6"],
    ["siyah bir siyah iki siyah üç indir", "lay K1 K2 K3"],
    ["add red 3", "add R3 1"],
    ["add R2 R3", "add R3 1; add R2 1"],
    ["add red 7 to meld 2", "add R7 2"],
    ["add R7 #1", "add R7 1"],
    ["add b6 1 low", "add B6 1 low"],
    ["İŞLE mavi 6 per 1 başa", "add B6 1 low"],
    ["kırmızı 7 2. pere işle", "add R7 2"],
    ["swap y11", "swap Y11 3"],
    ["add R7", "R7 fits melds 1 and 2. Say which, as in: add R7 to 1"],
    ["add Y11", "Y11 extends no meld, but it can win an okey: type swap Y11."],
    ["add R3 K13", "K13 fits no meld on the table."],
    ["add R3 to 0", "There is no such meld on the table."],
    ["lay K1 K2 K4", "There is no K4 on your rack."],
  ])("%s: %s", (line, meant) => {
    const steps = stepsFor(turn, unwrap(readRequest(line)));
    expect(steps.ok ? steps.value.map(write).join("; ") : steps.error.reason).toBe(meant);
  });

  test("is either read, or refused in printable words", () => {
    const verb = fc.constantFrom("", "lay ", "add ", "swap R5 ", "işle ");
    fc.assert(
      fc.property(verb, fc.string({ unit: "binary" }), (first, rest) => {
        const read = readRequest(first + rest);
        expect(read.ok ? read.value.word : read.error.reason).toMatch(/^\P{Cc}+$/u);
      }),
      { seed: 1 },
    );
  });
});
