import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pegbox, pegboxJson } from "../support/pegbox.ts";

const RACK = "R10 R11 R12 R13 Y9 B9 K9 K11 B6 K13 Y2 Y2 B1";
const CASES = new URL(
  "../../../../packages/core/src/okey101/solver/cases/racks.json",
  import.meta.url,
);

const repliesTo = (lines) =>
  pegbox("okey101 check --batch", { input: lines.join("\r\n") })
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("check gives the most points with their melds, and the most pairs", () => {
  expect(pegboxJson(`okey101 check --indicator B5 ${RACK}`)).toEqual({
    points: 109,
    pairs: 2,
    groups: [
      ["R10", "R11", "R12", "R13"],
      ["K11", "B6", "K13"],
      ["Y9", "B9", "K9"],
    ],
    loose: ["Y2", "Y2", "B1"],
    pairGroups: [
      ["R13", "B6"],
      ["Y2", "Y2"],
    ],
  });
  expect(pegbox(`okey101 check --indicator B5 ${RACK}`).stdout).toMatch(
    /^109 points in melds, or 2 pairs\. The okey is B6\.\n.*open with melds.*K11 B6 K13 +36 +okey as K12\n/s,
  );
  expect(pegbox("okey101 check --indicator B5 R12 R13 R1").stdout).toContain(
    "101 points or 5 pairs short",
  );
});

test("tiles are read as people type them", () => {
  const typed = ["--indicator", "mavi beş", "[red 10,", "r11-r12-r13", "G9 9 blue, siyah 9]"];
  expect(pegbox(["okey101", "check", ...typed])).toEqual(
    pegbox("okey101 check --indicator B5 R10 R11 R12 R13 Y9 B9 K9"),
  );
});

test.each([
  [RACK, "needs the indicator"],
  ["--indicator B5", "from 1 to 22 tiles, not 0"],
  [`--indicator B5 ${RACK} ${RACK}`, "from 1 to 22 tiles, not 26"],
  [`--indicator F ${RACK}`, "never a false joker"],
  [`--indicator Y2 ${RACK}`, "3 copies of Y2, counting the indicator"],
  ["--indicator B5 R14", '"R14"'],
  [`--batch ${RACK}`, "takes no tiles"],
])("check %s is refused with its cause", (args, cause) => {
  expect(pegbox(`okey101 check ${args}`)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a batch answers every known rack, and a bad line spoils only itself", () => {
  const cases = JSON.parse(readFileSync(CASES, "utf8"));
  const requests = cases.map(({ indicator, tiles }) => JSON.stringify({ indicator, tiles }));
  expect(repliesTo(["{", '{"indicator":"B5","tiles":[]}', ...requests])).toMatchObject([
    { error: expect.stringContaining("not JSON") },
    { error: expect.stringContaining("not 0") },
    ...cases.map(({ points, pairs }) => ({ points, pairs })),
  ]);
});

test("the arena counts matches won, and repeats on any number of threads", () => {
  const args = "arena okey101 --bot hard --bot easy --games 8 --hands 2 --seed s";
  const { games, standings } = pegboxJson(`${args} --threads 1`);
  expect(games).toBe(8);
  expect(standings.map(({ bot }) => bot).sort()).toEqual(["easy", "hard"]);
  expect(pegboxJson(`${args} --threads 2`).standings).toEqual(standings);
  expect(pegbox(args).stdout).toContain("Matches won");
});

test("partners win their matches together", () => {
  const bots = "--bot hard --bot easy --bot medium --bot easy";
  const { standings } = pegboxJson(`arena okey101 ${bots} --partners --hands 1 --games 8 --seed s`);
  const share = (name) => standings.find(({ bot }) => bot === name).score;
  expect(share("hard")).toBe(share("medium"));
  expect(share("hard") + share("easy")).toBeGreaterThanOrEqual(1);
});
