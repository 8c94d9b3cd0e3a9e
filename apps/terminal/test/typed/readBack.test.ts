import { createRandom, ok } from "@pegbox/core";
import { PRESETS, parseFeedback, parseRows, randomCode, scoreRow } from "@pegbox/core/mastermind";
import { formatLayout, parsePosition, parseTypedLayout } from "@pegbox/core/minesweeper";
import { arrange, NUMBERED, parseTiles, TILES } from "@pegbox/core/okey";
import { mastermindDaily } from "@pegbox/play/games/mastermind/history";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rowLines } from "../../src/games/mastermind/puzzles/report.ts";
import { boardLines } from "../../src/games/minesweeper/plain/board.ts";
import { rackLines } from "../../src/games/okey/plain/report.ts";

const holds = (property) => fc.assert(property, { seed: 1, numRuns: 60 });

const games = fc
  .tuple(fc.constantFrom(...Object.values(PRESETS)), fc.string())
  .map(([rules, seed]) => {
    const random = createRandom(seed);
    const code = randomCode(rules, random);
    return { rules, rows: [1, 2, 3].map(() => scoreRow(code, randomCode(rules, random))) };
  });

const grids = (symbols) =>
  fc.integer({ min: 2, max: 12 }).chain((width) => {
    const unit = fc.constantFrom(...symbols);
    const row = fc.string({ unit, minLength: width, maxLength: width });
    return fc.array(row, { minLength: 2, maxLength: 12 });
  });

test("printed rows, for the eye and for the ear", () => {
  holds(
    fc.property(games, fc.boolean(), ({ rules, rows }, byEar) => {
      expect(parseRows(rules, rowLines(rows, byEar))).toEqual(ok({ rows, notes: [] }));
    }),
  );
});

test("shared key pegs", () => {
  holds(
    fc.property(games, ({ rules, rows }) => {
      const [, ...lines] = mastermindDaily.shareLines({
        view: { rules, round: { rows } },
        help: [],
      });
      expect(lines.map((line) => parseFeedback(rules, line))).toEqual(
        rows.map(({ feedback }) => ok(feedback)),
      );
    }),
  );
});

test("the drawn board, with or without its odds", () => {
  holds(
    fc.property(grids("...F?012345678"), fc.constantFrom(undefined, "5%", "100"), (rows, odds) => {
      const textOf = ([row, column]) => (rows[row][column] === "." ? odds : undefined);
      const drawn = ["Revealed 0 1.", ...boardLines(rows, [0, 0], textOf), "10 mines left."];
      expect(parsePosition(drawn.join("\n"), 0)).toEqual(ok({ rows, mines: 0 }));
    }),
  );
});

test("generated boards", () => {
  holds(
    fc.property(grids("..*"), fc.constantFrom(null, [1, 0]), (drawn, start) => {
      const layout = { rows: drawn.with(1, `.${drawn[1].slice(1)}`), start };
      expect(parseTypedLayout(formatLayout(layout))).toEqual(ok(layout));
      expect(parseTypedLayout(JSON.stringify(layout.rows)).value.rows).toEqual(layout.rows);
    }),
  );
});

test("the bracketed rack", () => {
  holds(
    fc.property(fc.string(), (seed) => {
      const random = createRandom(seed);
      const held = random.shuffled([...TILES, ...TILES]).slice(0, 14);
      const { groups, fragments, loose } = arrange(held, random.pick(NUMBERED));
      const rack = [];
      for (const { tiles } of groups) {
        const group = { from: rack.length, tiles };
        rack.push(...tiles.map((tile) => ({ tile, group })), null);
      }
      rack.push(...[...fragments.flat(), ...loose].map((tile) => ({ tile, group: null })));
      const [line] = rackLines({ rack }, false);
      expect(parseTiles(line).value.toSorted()).toEqual(held.toSorted());
    }),
  );
});
