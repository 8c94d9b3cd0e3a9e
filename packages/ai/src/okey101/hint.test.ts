import type { Move, View } from "@pegbox/core/okey101";
import { say } from "@pegbox/messages";
import { expect, test } from "vitest";
import { hintFromView, reviewMove } from "./index.ts";
import { ENOUGH, JUNK, OPENED, viewWith } from "./test/views.ts";

const open = { openings: [OPENED, null, OPENED, null] };
const SHORT = `R11 R12 Y11 Y12 Y13 B9 B10 B11 B1 ${JUNK}`;

test.each<[View, RegExp]>([
  [viewWith(SHORT, [], { offered: "B3" }), /^Draw from the stock: there is no opening with B3\.$/],
  [viewWith("R1 Y5", [], { offered: "B3", ...open }), /B3 could not reach the table/],
  [viewWith(`${SHORT} Y5`), /^No opening yet: 66 of 101 points, or 0 of 5 pairs\. Discard/],
  [viewWith(`${ENOUGH} ${JUNK} K13`), /^The melds would open, but wait/],
  [
    viewWith(SHORT, [], { offered: "R13", stock: 2 }),
    /^Take R13\. Open with 102 points: R11 R12 R13, Y11 Y12 Y13, B9 B10 B11\. Discard/,
  ],
  [
    viewWith(`${ENOUGH} K7 R5 R6 Y1`, ["K6 K2 K8"]),
    /^Open with 102 points: [^K]*\. Swap K7 for an okey\. Lay R5 R6 K2\. Go out by discarding Y1\.$/,
  ],
  [
    viewWith("R5 Y9 B3", ["R2 R3 R4"], { stock: 0, ...open }),
    /^Add R5 to the table\. Discard Y9: the hand ends here, with 3 points left\.$/,
  ],
])("a hint gives its grounds (%#)", (view, reason) => {
  const hint = hintFromView(view);
  expect(hint.reason).toMatch(reason);
  expect(say(structuredClone(hint.message))).toBe(hint.reason);
});

const discard = (tile: string): Move => ({ type: "turn", take: false, steps: [], discard: tile });

test.each<[View, Move, string | null]>([
  [viewWith("R5 Y9 B3", ["R2 R3 R4"]), discard("R5"), "R5 fitted a meld on the table"],
  [viewWith("R5 Y9", ["R2 R3 R4"], open), discard("Y9"), "could have won the hand"],
  [viewWith("Y9", ["R2 R3 R4"], { offered: "R5", ...open }), { type: "draw" }, "would have won"],
  [viewWith(SHORT, [], { offered: "R13", stock: 1 }), { type: "draw" }, "would have opened"],
  [viewWith(`${ENOUGH} R1 B3`, [], { stock: 0 }), discard("R1"), "could have opened"],
  [viewWith("Y9 B3 R1", [], { stock: 0, ...open }), discard("B3"), "6 points less"],
  [viewWith("Y13 B3 R1", [], open), discard("B3"), null],
])("a review names only a certain loss (%#)", (view, move, fault) => {
  const review = reviewMove({ view, move });
  expect(review.agrees).toBe(false);
  expect(review.fault && say(review.fault)).toEqual(fault && expect.stringContaining(fault));
});

test("a turn agrees with the hint in whatever order it was laid", () => {
  const view = viewWith(`${ENOUGH} R1 B3`, [], { stock: 0 });
  const { move } = hintFromView(view);
  if (move.type === "draw") throw new Error("A full rack cannot draw");
  const reordered = { ...move, steps: move.steps.toReversed() };
  expect(reviewMove({ view, move: reordered })).toMatchObject({ agrees: true, fault: null });
});
