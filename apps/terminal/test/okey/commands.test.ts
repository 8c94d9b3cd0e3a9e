import { expect, test } from "vitest";
import { converse, pegbox, pegboxJson } from "../support/pegbox.ts";

const ELEVEN = "R1 R2 R3 R4 Y1 Y2 Y3 Y4 K7 K8 K9";
const WIN = `${ELEVEN} R12 B6 R1`;
const WAITING = `${ELEVEN} B9 B10 Y13`;

const request = (tiles, more = {}) =>
  JSON.stringify({ indicator: "B5", tiles: tiles.split(" "), ...more });

test("check judges and arranges a rack", () => {
  const { groups, ...verdict } = pegboxJson(`okey check --indicator B5 ${WIN}`);
  expect(verdict).toMatchObject({ melds: true, pairs: false, distance: 0 });
  expect(groups.flat().sort()).toEqual(WIN.split(" ").sort());
  expect(pegbox(`okey check --indicator B5 ${WIN}`).stdout).toMatch(/R12 B6 R1 +okey as R13/);
  expect(pegbox(`okey check --indicator B5 ${WAITING}`).stdout).toMatch(
    /^Not a win: 1 tile away\..*part +B9 B10\n +loose +Y13\n$/s,
  );
});

test("tiles are read as people type them", () => {
  const typed = ["--indicator", "Blue 5", "red", "1,", "r2-r3-r4", "y1,y2,y3,y4", "black7 k8 K9"];
  expect(pegbox(["okey", "check", ...typed, "b9", "b10", "Yellow13"])).toEqual(
    pegbox(`okey check --indicator B5 ${WAITING}`),
  );
});

test.each([
  [`${WAITING} --offered B11`, { action: "take" }],
  [`${WAITING} --offered K1 --seen R9 R9`, { action: "draw", helpful: ["B6", "B8", "B11"] }],
  [WAITING, { action: "draw", distance: 1 }],
  [`${WAITING} Y13`, { action: "discard", tile: "Y13" }],
  [`${WAITING} B11`, { action: "finish", tile: "Y13" }],
])("hint advises on %s", (tiles, advice) => {
  expect(pegboxJson(`okey hint --indicator B5 ${tiles}`)).toMatchObject(advice);
});

test.each([
  [`check ${WIN}`, "needs the indicator"],
  [`check --indicator F ${WIN}`, "never a false joker"],
  [`check --indicator R1 ${WIN}`, "3 copies of R1, counting the indicator"],
  [`check --indicator B5 ${ELEVEN}`, "14 or 15 tiles, not 11"],
  [`check --indicator B5 ${ELEVEN} G1 G2 G3`, 'no tile "G1"'],
  [`check --batch ${WIN}`, "takes no tiles"],
  [`hint --indicator B5 ${WAITING} --seen B9 B9`, "3 copies of B9, counting the discards"],
  [`hint --indicator B5 ${WAITING} K1 --offered K2`, "only to a rack of 14"],
  [`hint --indicator B5 --seen K1 ${WAITING}`, "before --seen"],
  ["arena --bots hard", "2 to 4 bots"],
  ["arena --bots hard,expert", 'no bot "expert"'],
  ["arena --hands 0", "from 1 to 1,000,000"],
])("%s is refused with its cause", (args, cause) => {
  expect(pegbox(`okey ${args}`)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a bad line in a batch spoils only itself", () => {
  const lines = [request(WIN), "", "{", request(ELEVEN), "{}", request(WAITING)];
  const { status, stdout } = pegbox("okey check --batch", { input: `\uFEFF${lines.join("\r\n")}` });
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { melds: true },
    { error: expect.stringContaining("not JSON") },
    { error: expect.stringContaining("not 11") },
    { error: expect.stringContaining("indicator") },
    { distance: 1 },
  ]);
});

test("a batch of hints answers each line at once", async () => {
  const io = converse("okey hint --batch");
  io.say(request(WAITING, { offered: "B8", seen: ["K1"] }));
  await io.hear(/"action":"take"/);
  io.say(request(`${WAITING} B8`, { offered: null }));
  await io.hear(/"action":"finish","tile":"Y13"/);
});

test("an arena repeats under a seed, and reports intervals", () => {
  const args = "okey arena --bots Hard,medium,easy --hands 12 --seed s";
  const { hands, wins, unscored, shares } = pegboxJson(args);
  expect([hands, wins.reduce((sum, won) => sum + won, unscored)]).toEqual([12, 12]);
  expect(shares[0].low).toBeLessThan(shares[0].high);
  expect(pegbox(args).stdout).toMatch(new RegExp(`hard +${wins[0]} +[\\d.]+% +[\\d.]+% to `));
});
