import fc from "fast-check";
import { expect, test } from "vitest";
import { layBands } from "../../src/games/okey101/screen/bands.ts";

/** The room for melds at 80×24, and at a table, whose chat takes a row. */
const ROOMS = [8, 7].map((height) => ({ width: 46, height }));

/** As many tiles as can reach the table, in runs of the widest numbers or in pairs. */
const tables = fc
  .array(fc.record({ owner: fc.nat(3), size: fc.constantFrom(2, 2, 3, 3, 4, 5, 8, 13) }), {
    minLength: 42,
    maxLength: 42,
  })
  .map((asked) => {
    let left = 84;
    return asked.flatMap(({ owner, size }) => {
      if (size > left) return [];
      left -= size;
      const tiles = Array.from({ length: size }, (_, at) => `B${size === 2 ? 9 : 14 - size + at}`);
      return { owner, kind: size === 2 ? "pair" : "run", tiles, faces: tiles, drafted: [] };
    });
  });

test("every meld of the fullest table has a place of its own at 80×24", () => {
  fc.assert(
    fc.property(tables, fc.constantFrom(...ROOMS), (melds, room) => {
      const owned = [0, 1, 2, 3].map((seat) => melds.filter(({ owner }) => owner === seat));
      const { bands } = layBands(owned, "R5", room);
      let top = 0;
      const cells = bands.flatMap((band) => {
        top += band.rows;
        return band.melds.flatMap(({ x, y, width }) =>
          Array.from({ length: width }, (_, at) => [x + at, top - band.rows + y]),
        );
      });
      expect(bands.flatMap((band) => band.melds)).toHaveLength(melds.length);
      expect(cells.filter(([x, y]) => x >= room.width || y >= room.height)).toEqual([]);
      expect(new Set(cells.map(String)).size).toBe(cells.length);
    }),
    { seed: 101, numRuns: 100 },
  );
});
