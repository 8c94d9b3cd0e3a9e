import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRecord, parseRecord, replay, unwrap } from "../index.ts";
import { formatRow, mastermind } from "./index.ts";

const GOLDEN = readFileSync(new URL("golden/format-1.json", import.meta.url), "utf8");

const parse = (text) => parseRecord(mastermind, text);
const changed = (changes) => JSON.stringify({ ...JSON.parse(GOLDEN), ...changes });

test("a record of format 1 replays as it always has", () => {
  const record = unwrap(parse(GOLDEN));
  expect(formatRecord(record)).toBe(GOLDEN);
  const state = unwrap(replay(mastermind, record));
  const { finished, round, scores } = mastermind.view(state, "spectator");
  expect(finished[0]).toMatchObject({
    code: "RGYB",
    outcome: "broken",
    salt: "9ce1a51ff58c019cd55134eea11df04a",
    fingerprint: "d3e937fe8d18c829",
  });
  expect(round.rows.map(formatRow)).toEqual(["RGBY 0B1W", "PWCM 1B2W", "PCWR 3B0W"]);
  expect(round).toMatchObject({ code: "PCWG", outcome: "resigned", fingerprint: null });
  expect(scores).toEqual([2, 11]);
});

test("a record survives an editor's byte order mark and line ends", () => {
  const saved = JSON.stringify(JSON.parse(GOLDEN), null, 2).replaceAll("\n", "\r\n");
  expect(parse("\uFEFF".concat(saved))).toEqual(parse(GOLDEN));
});

test.each([
  [{ format: 2 }, "newer-format"],
  [{ format: 0 }, "malformed"],
  [{ game: "okey" }, "other-game"],
  [{ id: "../elsewhere" }, "malformed"],
  [{ seats: [] }, "malformed"],
  [{ rules: { pegs: 11 } }, "out-of-range"],
  [{ moves: [{ seat: 0, at: 0, move: { type: "peek" } }] }, "malformed"],
])("a record with %j is refused as %s", (changes, code) => {
  expect(parse(changed(changes)).error.code).toBe(code);
});

test("replaying names the move that is illegal", () => {
  const record = unwrap(parse(GOLDEN));
  const moves = record.moves.with(1, { ...record.moves[1], seat: 0 });
  expect(replay(mastermind, { ...record, moves }).error.reason).toBe(
    "Its move 2 is illegal. Only the breaker may do that.",
  );
});

test("a record that is cut off anywhere is refused", () => {
  for (let length = 0; length < GOLDEN.trim().length; length++) {
    expect(parse(GOLDEN.slice(0, length)).ok).toBe(false);
  }
});

test("a record with any field changed is refused with a reason, or can be saved again", () => {
  const paths = (value) =>
    Object.entries(typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...paths(inner).map((path) => [key, ...path]),
    ]);
  const values = fc.oneof(fc.jsonValue(), fc.nat(12), fc.constant(undefined));
  fc.assert(
    fc.property(fc.constantFrom(...paths(JSON.parse(GOLDEN))), values, (path, value) => {
      const data = JSON.parse(GOLDEN);
      path.slice(0, -1).reduce((inner, key) => inner[key], data)[path.at(-1)] = value;
      const parsed = parse(JSON.stringify(data));
      const played = parsed.ok ? replay(mastermind, parsed.value) : parsed;
      if (parsed.ok) expect(parse(formatRecord(parsed.value))).toEqual(parsed);
      if (!played.ok) expect(played.error.reason).toMatch(/^\P{Cc}+\.$/u);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
