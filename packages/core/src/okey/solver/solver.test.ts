import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, unwrap } from "../../index.ts";
import {
  arrange,
  arrangeMelds,
  arrangePairs,
  closestDiscards,
  colourOf,
  distanceOf,
  finishingDiscards,
  formatTiles,
  helpfulTiles,
  judge,
  meldOf,
  NUMBERED,
  numberOf,
  okeyOf,
  pairOf,
  parseTiles,
  sortTiles,
  TILES,
  without,
} from "../index.ts";
import { judgePlainly } from "../plain/index.ts";

const tiles = (text) => unwrap(parseTiles(text));

/** Racks from a few colours and numbers, so that melds overlap, wrap round and often win. */
const racks = (size) =>
  fc
    .tuple(fc.nat(), fc.constantFrom([1, 13], [2, 6], [2, 9], [3, 5], [4, 4], [4, 6]), fc.nat(2))
    .map(([seed, [colours, numbers], wilds]) => {
      const random = createRandom(`${seed}`);
      const indicator = random.pick(NUMBERED);
      const okey = okeyOf(indicator);
      const [kept, shift] = [random.shuffled([..."RYBK"]).slice(0, colours), random.below(13)];
      const pool = without([...TILES, ...TILES], indicator, okey, okey).filter((tile) => {
        const face = tile === "F" ? okey : tile;
        return kept.includes(colourOf(face)) && (numberOf(face) + shift) % 13 < numbers;
      });
      const rack = [...Array(wilds).fill(okey), ...random.shuffled(pool)].slice(0, size);
      return { indicator, rack: random.shuffled(rack) };
    });

const SLOW = 120_000;

test(
  "tangled racks are judged as the plain search judges them",
  () => {
    fc.assert(
      fc.property(racks(14), ({ rack, indicator }) => {
        expect(judge(rack, indicator)).toEqual(judgePlainly(rack, indicator));
      }),
      { seed: 1, numRuns: 1000 },
    );
  },
  SLOW,
);

test(
  "dealt racks are judged as the plain search judges them",
  () => {
    for (let seed = 0; seed < 200; seed++) {
      const dealt = createRandom(`${seed}`).shuffled(without([...TILES, ...TILES], "B13"));
      expect(judge(dealt.slice(0, 14), "B13")).toEqual(judgePlainly(dealt.slice(0, 14), "B13"));
    }
  },
  SLOW,
);

test(
  "15 tiles are as near as their best 14, and a tile helps if it brings them nearer",
  () => {
    fc.assert(
      fc.property(racks(15), ({ rack, indicator }) => {
        const after = (tile) => distanceOf(without(rack, tile), indicator);
        const least = Math.min(...rack.map(after));
        const closest = sortTiles([...new Set(rack)]).filter((tile) => after(tile) === least);
        expect(distanceOf(rack, indicator)).toBe(least);
        expect(closestDiscards(rack, indicator)).toEqual(closest);
        expect(finishingDiscards(rack, indicator)).toEqual(least === 0 ? closest : []);
        const helps = helpfulTiles(rack.slice(1), indicator).includes(rack[0]);
        expect(helps).toBe(least < after(rack[0]));
      }),
      { seed: 2, numRuns: 1000 },
    );
  },
  SLOW,
);

test(
  "an arrangement holds every tile once, in true groups, and shows a win whole",
  () => {
    fc.assert(
      fc.property(fc.oneof(racks(14), racks(15)), ({ rack, indicator }) => {
        for (const [arranged, groupOf] of [
          [arrangeMelds(rack, indicator), meldOf],
          [arrangePairs(rack, indicator), pairOf],
        ]) {
          const { groups, fragments, loose, distance } = arranged;
          const grouped = groups.flatMap((group) => group.tiles);
          expect(sortTiles([...grouped, ...fragments.flat(), ...loose])).toEqual(sortTiles(rack));
          expect(groups.map((group) => groupOf(group.tiles, indicator))).toEqual(groups);
          expect(groups).not.toContain(null);
          expect(grouped.length === 14).toBe(distance === 0);
        }
        expect(arrange(rack, indicator).distance).toBe(distanceOf(rack, indicator));
      }),
      { seed: 3, numRuns: 2000 },
    );
  },
  SLOW,
);

test("melds come first with wilds in their places, then fragments, then loose tiles", () => {
  const { groups, fragments, loose } = arrangeMelds(
    tiles("R8 R1 Y5 Y2 B6 R12 Y3 Y7 K9 Y4 B9 Y6 Y11 K13"),
    "B5",
  );
  expect(groups.map((group) => formatTiles(group.tiles))).toEqual([
    "Y2 Y3 Y4 Y5 Y6 Y7",
    "R12 B6 R1",
  ]);
  expect(groups[1].faces).toEqual(tiles("R12 R13 R1"));
  expect({ fragments, loose }).toEqual({ fragments: [tiles("B9 K9")], loose: tiles("R8 Y11 K13") });
});

test("two okeys beside three full sets borrow a tile", () => {
  const rack = tiles("R1 Y1 B1 K1 R5 Y5 B5 K5 R9 Y9 B9 K9 K12 K12");
  const { groups, loose } = arrangeMelds(rack, "K11");
  expect(groups.map((group) => group.tiles.length).sort()).toEqual([3, 3, 4, 4]);
  expect(loose).toEqual([]);
});

test.each([
  ["R12 R13 R1", "run R12 R13 R1"],
  ["R12 B6 R1", "run R12 R13 R1"],
  ["B6 B6 R1", "run R12 R13 R1"],
  ["R1 R13 R12", "run R1 R13 R12"],
  ["R5 R4 B6", "run R5 R4 R3"],
  ["B5 F B7", "run B5 B6 B7"],
  ["K7 B6 R7", "set K7 Y7 R7"],
  ["R13 R1 R2", null],
  ["R13 R1 B6", null],
  ["R3 R5 R4", null],
  ["R5 F R7", null],
  ["R7 R7 K7", null],
  ["R7 Y7 B7 K7 B6", null],
  ["R7 R8", null],
])("with B6 wild, %s in that order is %s", (text, expected) => {
  const meld = meldOf(tiles(text), "B5");
  expect(meld && `${meld.kind} ${formatTiles(meld.faces)}`).toBe(expected);
});

test("a pair is two identical tiles, or any tile with an okey", () => {
  const isPair = (text) => pairOf(tiles(text), "B5") !== null;
  expect(["R5 R5", "F F", "B6 K1", "B6 B6", "F B6"].every(isPair)).toBe(true);
  expect(["R5 Y5", "F R5", "R5", "R5 R5 B6"].some(isPair)).toBe(false);
});

test("a tile with both copies in sight does not help", () => {
  const rack = tiles("R1 R2 R3 R4 Y1 Y2 Y3 Y4 K7 K8 K9 B10 B11 R13");
  expect(helpfulTiles(rack, "B5")).toEqual(tiles("B6 B9 B12"));
  expect(helpfulTiles(rack, "B5", tiles("B9 B9 B12"))).toEqual(tiles("B6 B12"));
});
