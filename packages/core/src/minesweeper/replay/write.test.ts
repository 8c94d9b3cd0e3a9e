import fc from "fast-check";
import { expect, test } from "vitest";
import { unwrap } from "../../result.ts";
import { CELL_MOVES, makeRules, minesweeper } from "../index.ts";
import { formatRawvf, parseRawvf, replayOf } from "./index.ts";

const rules = unwrap(makeRules({ width: 7, height: 5, mines: 3 }));
const clicks = fc.array(
  fc.record({
    type: fc.constantFrom(...CELL_MOVES),
    cell: fc.tuple(fc.nat(4), fc.nat(6)),
    wait: fc.nat(3000),
    wasted: fc.nat(2),
  }),
  { minLength: 20, maxLength: 120, size: "max" },
);

/** Plays whichever clicks are moves, and gives up if they do not end the game. */
function recordOf(seed: string, tries, name = "You") {
  let state = minesweeper.start(rules, { seed });
  let clock = 0;
  const moves = [];
  for (const { wait = 5, wasted, ...tried } of [...tries, { type: "resign", wasted: 1 }]) {
    const move = { ...tried, clock: clock + wait, ...(wasted > 0 && { wasted }) };
    const played = minesweeper.play(state, 0, move);
    if (!played.ok) continue;
    [state, clock] = [played.value, move.clock];
    moves.push({ seat: 0, at: 0, move });
  }
  return { rules, setup: { seed }, seats: [{ name }], moves };
}

test("a game reads back from RAWVF with the same moves, times and wasted clicks", () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.string(), clicks, (seed, tries) => {
      const own = unwrap(replayOf(recordOf(seed, tries)));
      fc.pre(own.layout !== null);
      const text = unwrap(formatRawvf(own));
      const { moves, layout, outcome, clock, clicks } = own;
      const back = unwrap(unwrap(parseRawvf(text)).replay);
      expect(back).toMatchObject({
        layout,
        outcome,
        clock,
        clicks,
        player: "You",
        program: "Pegbox",
      });
      expect(back.moves).toEqual(moves);
      seen.add(outcome).add(text.includes("swept"));

      // A reader that skips Pegbox's notes sees the same ending at the same time.
      const plain = text.replace(/^(swept|questionmark|closed) .*\n/gm, "");
      expect(unwrap(unwrap(parseRawvf(plain)).replay)).toMatchObject({ outcome, clock });
    }),
    { seed: 16, numRuns: 200 },
  );
  expect(seen).toEqual(new Set(["won", "lost", "resigned", true, false]));
});

test("a name cannot add to the header", () => {
  const record = recordOf("a", [{ type: "reveal", cell: [0, 0] }], "A\nBoard:\n**");
  expect(unwrap(formatRawvf(unwrap(replayOf(record))))).toContain("Player: A Board: **\n");
});

test("a game without mines, or too long to read back, is refused", () => {
  const refusalOf = (tries) => formatRawvf(unwrap(replayOf(recordOf("a", tries)))).error.code;
  expect(refusalOf([])).toBe("unfinished");
  expect(refusalOf([{ type: "reveal", cell: [0, 0], wasted: 1e9 }])).toBe("too-long");
});
