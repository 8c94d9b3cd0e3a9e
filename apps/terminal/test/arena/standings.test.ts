import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pegbox, pegboxJson, scratch } from "../support/pegbox.ts";
import { arena, argsOf, JAVASCRIPT, PYTHON } from "./support.ts";

test("on classic, optimal totals 5,625 and the first code that fits 7,471", () => {
  const { games, standings } = arena("mastermind --rules classic --all --bot optimal", JAVASCRIPT);
  expect(games).toBe(1296);
  expect(standings).toMatchObject([
    { bot: "optimal", total: 5625, score: expect.closeTo(4.3403, 4), lead: { real: true } },
    { bot: JAVASCRIPT, total: 7471, forfeits: 0, lead: null },
  ]);
  expect(standings[0].interval).toEqual([expect.closeTo(4.3, 2), expect.closeTo(4.38, 2)]);
});

test.each([
  "mastermind --games 6",
  "minesweeper --no-guess --size 5 --mines 2 --games 9",
  "okey --games 2",
  "okey101 --games 2 --hands 2",
])("the starter bots play alike and legally in %s", (flags) => {
  const [first, second] = arena(flags, PYTHON, JAVASCRIPT).standings;
  expect(first).toMatchObject({ forfeits: 0, total: second.total, lead: { p: 1, real: false } });
  expect(second.forfeits).toBe(0);
});

test.each(["mastermind --pegs 3 --games 30", "okey --bot easy --bot medium --games 6"])(
  "threads change nothing in %s",
  (flags) => expect(arena(`${flags} --threads 3`)).toEqual(arena(flags)),
);

test("the solver wins the boards that autoplay wins", () => {
  const flags = "--size 8 --mines 14 --games 40";
  const { wins, interval } = pegboxJson(`minesweeper autoplay ${flags} --seed a`);
  expect(arena(`minesweeper ${flags}`).standings).toMatchObject([{ total: wins, interval }]);
});

test("seats rotate over one deal, and a program sees only its own rack", () => {
  const log = join(scratch(), "asked");
  arena("okey --players 2 --bot easy --games 2", `tee ${log} | ${JAVASCRIPT}`);
  const asked = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(new Set(asked.map(({ seat }) => seat))).toEqual(new Set([0, 1]));
  expect(new Set(asked.map(({ view }) => view.indicator)).size).toBe(1);
  for (const request of asked) {
    expect(Object.keys(request)).toEqual(["game", "seat", "view"]);
    expect(request.view.viewer).toBe(request.seat);
  }
});

test("the report has a table, a chart and a verdict on each pair of neighbours", () => {
  const { stdout } = pegbox("arena mastermind --pegs 3 --bot Entropy --bot entropy --games 20");
  expect(stdout).toMatch(/1\. Entropy +[\d.]+ +[\d.]+ to [\d.]+ +0\n/);
  expect(stdout).toMatch(/2\. entropy +├─+●─+┤/);
  expect(stdout).toContain("1. Entropy and 2. entropy are too close to call (p = 1.000).");
});

test.each(["mastermind --pegs 3 --bot random", "minesweeper", "okey --bot easy"])(
  "a game of %s is saved and replayed, and stays out of the history",
  (flags) => {
    const [home, folder] = [scratch(), scratch()];
    const run = pegbox(`arena ${flags} --games 2 --save 2 --output ${folder} --json`, { home });
    const [{ file }] = JSON.parse(run.stdout).saved;
    const { moves } = JSON.parse(readFileSync(file, "utf8"));
    const replayed = pegbox(`arena replay ${file} --json`, { home });
    expect(JSON.parse(replayed.stdout).moves).toHaveLength(moves.length);
    expect(readdirSync(home)).toEqual([]);
  },
);

test.each([
  ["arena mastermind --bot clever", 'no built-in player "clever"'],
  ["arena mastermind --all --games 5", "leave out --games"],
  ["arena mastermind --all --pegs 8 --repeats", "--all plays at most"],
  ["arena mastermind --games 5 --save 6", "--save must be from 1 to 5"],
  ["arena minesweeper --move-ms 0", "--move-ms must be from 1"],
  ["arena okey --players 2", "too few for 3 entrants"],
  ["arena replay package.json", "not a game that the arena saved"],
  ["mastermind --setter human --run true", "takes a bot’s seat"],
])("%s is refused with its cause", (flags, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(pegbox(argsOf(flags))).toEqual({ status: 2, stdout: "", stderr });
});
