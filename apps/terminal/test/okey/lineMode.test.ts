import fc from "fast-check";
import { expect, test } from "vitest";
import { readRequest } from "../../src/games/okey/plain/requests.ts";
import { pegbox, scratch } from "../support/pegbox.ts";

test("the guided hand is won as people type, and refused lines cost nothing", () => {
  const input =
    "\uFEFFSHOW\r\ndraw\nR7\ndiscard y5\nno\nyellow 1\n\nhint\nd\nfinish\nb 9\nwhat\ntake R1\ntake\nK5\nt\nfinish\n";
  const { status, stdout } = pegbox("okey --guide", { input });
  expect(status).toBe(0);
  expect(stdout.match(/^Refused: .{12}/gm)).toEqual([
    "Refused: You have 15 ",
    "Refused: There is no ",
    "Refused: That is not ",
    'Refused: "what" is no',
    "Refused: Only the lat",
  ]);
  expect(stdout).toMatch("Y5 is the okey, which is wild. Discard it anyway?");
  expect(stdout).toMatch(/2 tiles from a win\. What would help: .*R12/);
  expect(stdout).toMatch(/You won hand 1\.\nWinning rack.*\[R12 R13 R1\]/);
  expect(stdout).toMatch(/Score +20 +17 +17 +17\n.*\nHand 2\. /);
});

test("the end of input saves the match, and resume goes on with it", () => {
  const home = scratch();
  pegbox("okey --guide", { home, input: "show\ny1\ndraw\n" });
  expect(pegbox("resume", { home }).stdout).toMatch(/Stock 44.*\nRack: .*B9/);
});

test("a result that has been printed is not printed again on resuming", () => {
  const home = scratch();
  const input = "show\ny1\nd\nb9\nt\nk5\nt\nfinish\n";
  expect(pegbox("okey --guide", { home, input }).stdout).toMatch("You won hand 1.");
  expect(pegbox("resume", { home }).stdout).not.toMatch("You won hand 1.");
});

test("people who share a terminal get no rack before they are ready", () => {
  const racks = (input: string) =>
    pegbox("okey --seats human,human --seed a", { input }).stdout.match(/^Rack:/gm)?.length ?? 0;
  expect([racks("rack\nsort\nhint\n"), racks("ready\n")]).toEqual([0, 1]);
});

test("bots play a match to its end, and --json sums it up", () => {
  const { stdout } = pegbox("okey --seats easy,medium,medium --score 3 --seed a --json");
  const { over, scores, winners, hands } = JSON.parse(stdout);
  expect(over).toBe(true);
  expect(Math.min(...scores)).toBeLessThanOrEqual(0);
  expect(scores[winners[0]]).toBe(Math.max(...scores));
  expect(hands.at(-1).scores).toEqual(scores);
});

test.each([
  ["--players 5", "from 2 to 4"],
  ["--bots clever", "easy, medium or hard"],
  ["--seats human", "from 2 to 4"],
  ["--seats human,easy --players 3", "disagree"],
  ["--guide --bots hard", "--guide sets its own table"],
  ["--pace warp", "slow, normal, fast or instant"],
])("okey %s is refused", (flags, cause) => {
  expect(pegbox(`okey ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test.each([
  ["r 5", "discard", "R5"],
  ["F", "discard", "F"],
  ["Discard: black 13", "discard", "K13"],
  ["finish", "finish", null],
  ["finish false joker", "finish", "F"],
  ["y", "yes", null],
])("reads %s", (line, word, tile) => {
  expect(readRequest(line)).toEqual({ ok: true, value: { word, tile } });
});

test("any line is either read, or refused in printable words", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (line) => {
      const read = readRequest(line);
      expect(read.ok ? read.value.word : read.error.reason).toMatch(/^\P{Cc}+$/u);
    }),
    { seed: 1 },
  );
});
