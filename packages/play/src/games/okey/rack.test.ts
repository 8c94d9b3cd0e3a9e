import { arrangeMelds, NUMBERED, sortTiles, TILES, without } from "@pegbox/core/okey";
import fc from "fast-check";
import { expect, it } from "vitest";
import { markGroups, sortRack } from "./groups.ts";
import {
  arrangeRack,
  COLUMNS,
  dealRack,
  moveTile,
  piecesOn,
  type Rack,
  refit,
  restock,
  slotsFor,
} from "./rack.ts";

/** Rows are parted by "/", and "." is a gap. */
function rackOf(text: string, columns = 11): Rack {
  const rows = `${text}/`.split("/").map((row) => row.trim().split(" "));
  return Array.from({ length: 2 * columns }, (_, id) => {
    const tile = rows[Math.floor(id / columns)]![id % columns];
    return tile && tile !== "." ? { id, tile } : null;
  });
}

const tilesOn = (rack: Rack) => piecesOn(rack).map(({ tile }) => tile);
const marks = (text: string) =>
  markGroups(rackOf(text), "R4").map(({ kind, faces }) => `${kind} ${faces.join(" ")}`);
const slots = (rack: Rack) => rack.map((piece) => piece?.tile ?? ".");

const deals = fc.constantFrom(...NUMBERED).chain((indicator) =>
  fc.record({
    indicator: fc.constant(indicator),
    tiles: fc.shuffledSubarray(without([...TILES, ...TILES], indicator), {
      minLength: 14,
      maxLength: 15,
    }),
    columns: fc.constantFrom(...Object.values(COLUMNS)),
  }),
);

it.each([
  ["R1 R2 . K1 K2 K3", 5, 2, "R1 R2 K3 K1 K2"],
  ["R1 R2 R3 . K1", 4, 0, "K1 R1 R2 R3"],
  ["R1 R2 R3 . K1", 0, 1, "R2 R1 R3 . K1"],
  ["R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 / K1", 11, 0, "K1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 / R1"],
])("in %s, moves slot %i to slot %i", (before, from, to, after) => {
  expect(slots(moveTile(rackOf(before), from, to))).toEqual(slots(rackOf(after)));
});

it("marks melds with or without gaps, and pairs that stand apart", () => {
  expect(marks("B1 B2 B3 K7 Y7 R7 K1 . Y2 Y2")).toEqual([
    "run B1 B2 B3",
    "set K7 Y7 R7",
    "pair Y2 Y2",
  ]);
  expect(marks("K12 R5 K1 . F R6 R7")).toEqual(["run K12 K13 K1", "run R5 R6 R7"]);
  expect(marks("K13 K1 K2 . Y2 Y2 B9 . . B1 B2 / B3")).toEqual([]);
});

it("throws the twin that was meant, and lands a new tile where it was dropped", () => {
  const rack = rackOf("R1 R2 . R1");
  expect(slots(restock(rack, ["R1", "R2"], { leaving: 0 }))).toEqual(slots(rackOf(". R2 . R1")));
  expect(slots(restock(rack, ["R1", "R2", "R1", "R3"], { landing: 2 }))).toEqual(
    slots(rackOf("R1 R2 R3 R1")),
  );
});

it("loses no tile, however it is moved, sorted and refitted", () => {
  const moves = fc.array(fc.tuple(fc.nat(29), fc.nat(29)), { maxLength: 40 });
  fc.assert(
    fc.property(deals, moves, ({ indicator, tiles, columns }, steps) => {
      const moved = steps.reduce((rack, step) => moveTile(rack, ...step), dealRack(tiles, columns));
      const sorted = [sortRack(moved, indicator, "melds"), sortRack(moved, indicator, "pairs")];
      for (const rack of [moved, ...sorted]) {
        expect(rack).toHaveLength(slotsFor(columns));
        expect(sortTiles(tilesOn(refit(rack, COLUMNS.narrow)))).toEqual(sortTiles(tiles));
        expect(sortTiles(tilesOn(refit(rack, COLUMNS.short)))).toEqual(sortTiles(tiles));
        expect(tilesOn(refit(rack, COLUMNS.full))).toEqual(tilesOn(rack));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("marks, after sorting, as many tiles as the solver melded", () => {
  fc.assert(
    fc.property(deals, ({ indicator, tiles, columns }) => {
      const marked = markGroups(sortRack(dealRack(tiles, columns), indicator, "melds"), indicator);
      expect(marked.flatMap((group) => group.tiles).length).toBeGreaterThanOrEqual(
        arrangeMelds(tiles, indicator).groups.flatMap((group) => group.tiles).length,
      );
    }),
    { seed: 2, numRuns: 300 },
  );
});

it("holds 22 tiles in any shape, however they are clustered", () => {
  const hands = fc.shuffledSubarray([...TILES, ...TILES], { minLength: 22, maxLength: 22 });
  const shapes = fc.constantFrom(...Object.values(COLUMNS));
  fc.assert(
    fc.property(hands, shapes, shapes, fc.integer({ min: 1, max: 13 }), (tiles, from, to, size) => {
      const clusters = tiles.map((_, at) => tiles.slice(at * size, (at + 1) * size));
      const rack = refit(arrangeRack(dealRack(tiles, from), clusters), to);
      expect(rack).toHaveLength(slotsFor(to));
      expect(sortTiles(tilesOn(rack))).toEqual(sortTiles(tiles));
    }),
    { seed: 3, numRuns: 200 },
  );
});
