import { sortTiles, TILES } from "@pegbox/core/okey";
import { beginTurn } from "@pegbox/core/okey101";
import fc from "fast-check";
import { expect, it } from "vitest";
import { COLUMNS, dealRack, piecesOn } from "../../okey/rack.ts";
import { bestGroups, sortRack } from "./sorting.ts";
import { readRack } from "./worth.ts";

const BOX = [...TILES, ...TILES].toSpliced(TILES.indexOf("R4"), 1);
/** Few faces make many melds and pairs, which is when a rack runs out of gaps. */
const RICH = BOX.filter((tile) => /^(F|.[5-9])$/.test(tile));
const racks = fc.oneof(
  ...[BOX, RICH].map((box) => fc.shuffledSubarray(box, { minLength: 21, maxLength: 22 })),
);

function turnWith(rack) {
  const table = { melds: [], openings: [null, null, null, null], needed: { melds: 101, pairs: 5 } };
  return beginTurn({ viewer: 0, turn: 0, indicator: "R4", rack, offered: null, ...table });
}

it("shows, after sorting, just what the solver found, on every shape of rack", () => {
  const shapes = fc.constantFrom(COLUMNS.full, COLUMNS.tall);
  fc.assert(
    fc.property(racks, shapes, fc.constantFrom("melds", "pairs"), (tiles, columns, order) => {
      const [turn, due] = [turnWith(tiles), tiles.length === 22];
      const best = bestGroups(turn, order, due);
      const sorted = sortRack(dealRack(tiles, columns), best);
      expect(sortTiles(piecesOn(sorted).map(({ tile }) => tile))).toEqual(sortTiles(tiles));
      const { worth } = readRack(sorted, turn, order, due);
      if (worth.kind === order) expect(worth.have).toBe(best.value);
      else expect([worth.enough, best.value < turn.needed[order]]).toEqual([true, true]);
    }),
    { seed: 101, numRuns: 300 },
  );
});

it.each([
  ["K13 K12 K11 R7 R8 R9 R9", "melds", "60 of 101", null],
  ["K12 K13 K1 . Y3 Y3", "melds", "0 of 101", "1 of 5 pairs"],
  ["B9 R5 B11 B12", "melds", "42 of 101", null],
  ["B9 R5 B11 B12", "pairs", "1 of 5 pairs", null],
  ["R1 R1 Y2 Y2 B3 B3 K4 K4 K9 R5", "melds", "5 of 5 pairs", null],
])("reads %s, sorted for %s, as %s", (row, order, text, other) => {
  const slots = row.split(" ");
  const rack = Array.from({ length: 30 }, (_, id) =>
    /\d/.test(slots[id] ?? "") ? { id, tile: slots[id] } : null,
  );
  const turn = turnWith(piecesOn(rack).map(({ tile }) => tile));
  expect(readRack(rack, turn, order, false).worth).toMatchObject({ text, other });
});
