import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, formatRecord, parseRecord, replay, unwrap } from "../../index.ts";
import { layoutOf } from "../ground.ts";
import { groundOf, makeRules, minesweeper, neighboursOf, rulesFor } from "../index.ts";
import { minesweeperRace } from "../race/index.ts";
import { generate } from "../solver/index.ts";
import { shownOf } from "../solver/test/plain.ts";
import { decide, judge, judgedMinesweeper } from "./index.ts";

const GOLDEN = readFileSync(new URL("../golden/format-2.json", import.meta.url), "utf8");

const cellsOf = (rows) => rows.flatMap((cells, row) => [...cells].map((_, at) => [row, at]));
const at = (rows, [row, column]) => rows[row][column];
const isShown = (rows, cell) => /\d/.test(at(rows, cell));
const fits = (layout, rows) =>
  shownOf(layout, (...cell) => isShown(rows, cell)).join() === rows.join().replace(/[F?]/g, ".");

/** Every layout that fits a position, by trying each choice of hidden cells. */
function plainLayouts({ rows, mines }) {
  const choices = (cells, count) =>
    count === 0
      ? [[]]
      : cells.flatMap((cell, place) =>
          choices(cells.slice(place + 1), count - 1).map((rest) => [String(cell), ...rest]),
        );
  const hidden = cellsOf(rows).filter((cell) => !isShown(rows, cell));
  const draw = (mined) =>
    rows.map((cells, row) =>
      [...cells].map((_, column) => (mined.includes(`${row},${column}`) ? "*" : ".")).join(""),
    );
  return choices(hidden, mines)
    .map(draw)
    .filter((layout) => fits(layout, rows));
}

function plainRuling(position, opened) {
  const layouts = plainLayouts(position);
  const always = (symbol) => (cell) => layouts.every((layout) => at(layout, cell) === symbol);
  if (opened.every(always("."))) return "safe";
  if (opened.some(always("*"))) return "mine";
  const hidden = cellsOf(position.rows).filter((cell) => !isShown(position.rows, cell));
  if (hidden.some(always("."))) return "needless";
  return layouts.some((layout) => opened.every((cell) => at(layout, cell) === "."))
    ? "forced"
    : "mine";
}

/** Flags at random, and tries every reveal and chord before it goes on with one that survives. */
function explore(rules, seed, visit) {
  const random = createRandom(seed);
  const moves = [];
  let field = minesweeper.start(rules, { seed });
  const make = (asked) => {
    const move = judge(field, asked);
    const played = minesweeper.play(field, 0, move);
    if (!played.ok) return;
    moves.push({ seat: 0, at: 0, move });
    field = played.value;
  };
  const cells = cellsOf(field.rows);
  make({ type: "reveal", cell: random.pick(cells) });
  while (field.ending === null) {
    for (const type of ["flag", "flag", "clear"]) make({ type, cell: random.pick(cells) });
    const survivors = cells.flatMap((cell) => {
      const move = { type: isShown(field.rows, cell) ? "chord" : "reveal", cell };
      const after = judgedMinesweeper.play(field, 0, move);
      if (after.ok) visit(field, move, after.value);
      return after.ok && after.value.ending?.outcome !== "lost" ? [move] : [];
    });
    if (survivors.length > 0) make(random.pick(survivors));
    else for (const cell of cells) make({ type: "clear", cell });
  }
  return { field, moves };
}

const smallRules = fc
  .record({
    width: fc.integer({ min: 2, max: 4 }),
    height: fc.integer({ min: 3, max: 4 }),
    mines: fc.integer({ min: 1, max: 4 }),
    firstClick: fc.constantFrom("safe", "any", "opening"),
  })
  .map((choice) => unwrap(makeRules({ ...choice, strict: true })));

test("each reveal and chord is ruled as a plain enumeration says, and what is shown fits", () => {
  const seen = new Set();
  const check = (before, { type, cell }, after) => {
    const { rows, rules } = before;
    const opened =
      type === "reveal" ? [cell] : neighboursOf(rules, cell).filter((to) => at(rows, to) === ".");
    const ruling = plainRuling({ rows, mines: rules.mines }, opened);
    seen.add(`${type} ${ruling}`);
    expect(after.last.ruling).toBe(ruling);
    expect(after.ending?.outcome === "lost").toBe(ruling === "needless" || ruling === "mine");
    const layout = layoutOf(rules, after.ground, null).rows;
    expect(layout.join("").replaceAll(".", "")).toHaveLength(rules.mines);
    expect(fits(layout, after.rows)).toBe(true);
  };
  fc.assert(
    fc.property(smallRules, fc.string(), (rules, seed) => void explore(rules, seed, check)),
    { seed: 16, numRuns: 40 },
  );
  expect(seen.size).toBe(8);
});

test("a record replays without the judge, and its moves play the same on its last layout", () => {
  const check = (rules, seed) => {
    const { field, moves } = explore(rules, seed, () => {});
    expect(field.ending.outcome).toBe("won");
    expect(unwrap(replay(minesweeper, { rules, setup: { seed }, moves }))).toEqual(field);
    const { layout } = field.ending;
    const fixed = { rules: unwrap(rulesFor(layout)), setup: { seed: "", layout }, moves };
    expect(unwrap(replay(minesweeper, fixed)).ending).toEqual(field.ending);
  };
  fc.assert(fc.property(smallRules, fc.string(), check), { seed: 16, numRuns: 50 });
});

test("a chord loses if its flags cannot all be right, though no one cell is a proved mine", () => {
  // The 1 allows only one of the two flags.
  const position = { rows: [".F...", ".21..", ".F..."], mines: 3 };
  const ground = groundOf({ rows: ["**..*", ".....", "....."], start: null });
  const cells = [
    [0, 0],
    [1, 0],
    [2, 0],
    [0, 2],
    [2, 2],
  ];
  for (const cell of cells) expect(decide(position, ground, [cell], "").ruling).toBe("forced");
  expect(decide(position, ground, cells, "").ruling).toBe("mine");
});

test("when the mines move, each layout that fits is as likely as any other", () => {
  const position = { rows: ["1....2", "......", "......"], mines: 4 };
  const ground = groundOf({ rows: [".*..*.", "....*.", "*....."], start: null });
  const possible = plainLayouts(position).filter((layout) => layout[0][1] === ".");
  const counts = new Map(possible.map((layout) => [layout.join(), 0]));
  const each = 30;
  for (let draw = 0; draw < each * possible.length; draw++) {
    const laid = decide(position, ground, [[0, 1]], `${draw}`).ground;
    const key = layoutOf({ width: 6, height: 3 }, laid, null).rows.join();
    counts.set(key, counts.get(key) + 1);
  }
  expect(counts.size).toBe(60);
  const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
  // The 99.9th percentile, with 59 degrees of freedom.
  expect(chiSquare).toBeLessThan(98.3);
});

test("past the work limit, mines move near the cell, and with no work at all they stay", () => {
  const rules = unwrap(makeRules({ size: 25, mines: 200, firstClick: "safe" }));
  const layout = unwrap(generate(rules, "tangle"));
  const ground = groundOf(layout);
  const lattice = shownOf(layout.rows, (row, column) => row % 2 === 1 && column % 2 === 1);
  const rows = lattice.map((cells) => cells.replace(/[05-8]/g, "."));
  const position = { rows, mines: 200 };
  const cells = cellsOf(rows).filter((cell) => cell[0] === 12 && !isShown(rows, cell));
  const decisions = (work) => cells.map((cell) => decide(position, ground, [cell], "", work));
  const moved = decisions(100_000).filter((decision) => decision.ground !== ground);
  expect(moved.length).toBeGreaterThan(3);
  for (const decision of moved) {
    const laid = layoutOf(rules, decision.ground, null).rows;
    expect([fits(laid, rows), laid.join("").replaceAll(".", "").length]).toEqual([true, 200]);
  }
  expect(decisions(0).map(({ ruling }) => ruling)).toContain("unjudged");
  expect(decisions(0).every((decision) => decision.ground === ground)).toBe(true);
});

test("a strict record of format 2 replays as it always has, and no view holds a layout", () => {
  const record = unwrap(parseRecord(minesweeper, GOLDEN));
  expect(formatRecord(record)).toBe(GOLDEN);
  expect(unwrap(replay(minesweeper, record)).ending.rows).toEqual([
    "22...",
    "**...",
    "*.2*.",
    "*....",
    "....X",
  ]);
  const moves = record.moves.slice(0, -1);
  expect(moves.some(({ move }) => move.layout)).toBe(true);
  for (let count = 0; count <= moves.length; count++) {
    const state = unwrap(replay(minesweeper, { ...record, moves: moves.slice(0, count) }));
    expect(JSON.stringify(minesweeper.view(state, 0))).not.toContain("*");
  }
});

test.each([
  [{ ruling: undefined }, "needs a ruling"],
  [{ ruling: "needless" }, "does not agree"],
  [{ layout: undefined }, "does not agree"],
  [{ layout: ["*.", ".."] }, "does not fit"],
  [{ layout: [".....", ".....", ".....", "...*.", "*****"] }, "does not fit"],
])("a record whose forced guess has %j is refused", (changes, why) => {
  const record = unwrap(parseRecord(minesweeper, GOLDEN));
  const place = record.moves.findIndex(({ move }) => move.layout);
  const made = record.moves[place];
  const moves = record.moves.with(place, { ...made, move: { ...made.move, ...changes } });
  expect(replay(minesweeper, { ...record, moves }).error.reason).toContain(why);
});

test("the judge takes no ruling from the player", () => {
  const record = unwrap(parseRecord(minesweeper, GOLDEN));
  const state = unwrap(replay(minesweeper, { ...record, moves: record.moves.slice(0, -1) }));
  const claimed = { ...record.moves.at(-1).move, ruling: "forced", layout: undefined };
  expect(unwrap(judgedMinesweeper.play(state, 0, claimed)).last.ruling).toBe("needless");
});

test("strict rules have a size limit, a safe first click, no fixed layout and no races", () => {
  expect(makeRules({ size: 100, strict: true }).ok).toBe(true);
  expect(makeRules({ size: 101, strict: true }).error.code).toBe("too-large");
  expect(unwrap(makeRules({ strict: false }))).not.toHaveProperty("strict");
  const rules = unwrap(makeRules({ strict: true, firstClick: "any" }));
  expect(rules.firstClick).toBe("safe");
  const fixed = minesweeper.start(rules, { seed: "", layout: unwrap(generate(rules, "")) });
  expect(minesweeper.play(fixed, 0, { type: "reveal", cell: [0, 0] }).error.code).toBe("bad-setup");
  expect(minesweeperRace.read.rules({ strict: true }).error.code).toBe("strict");
});

test("a strict no-guess board begins at its start cell", () => {
  const rules = unwrap(makeRules({ strict: true, noGuess: true }));
  const layout = unwrap(generate(rules, "start"));
  const field = minesweeper.start(rules, { seed: "", layout });
  const reveal = (cell) => judgedMinesweeper.play(field, 0, { type: "reveal", cell });
  expect(reveal([(layout.start[0] + 1) % 9, 0]).error.code).toBe("not-start");
  expect(unwrap(reveal(layout.start)).revealed).toBeGreaterThan(3);
});
