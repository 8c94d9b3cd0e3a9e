import { unwrap } from "@pegbox/core";
import { makeRules, newField, playField, viewField } from "@pegbox/core/minesweeper";
import { describe, expect, test } from "vitest";
import { hindsight, hint } from "./index.ts";

const at = (text, mines, opening?) => unwrap(hint({ rows: text.split("/"), mines }, opening));

describe("a safe cell is explained by the simplest rule", () => {
  test("one number, with the mine that it rests on", () => {
    expect(at("01../011./000.", 1)).toMatchObject({
      guess: null,
      reason: "The 0 at (2, 2) touches no mine, so every cell around it is safe.",
    });
    expect(at("1.1./111.", 1)).toMatchObject({
      targets: [
        [0, 3],
        [1, 3],
      ],
      numbers: [
        [0, 2],
        [0, 0],
      ],
      mines: [[0, 1]],
      reason:
        "The 1 at (0, 2) already touches 1 known mine, so its other hidden neighbours are safe. The known mine follows from the 1 at (0, 0).",
    });
  });

  test("a pair", () => {
    expect(at("11../....", 2)).toMatchObject({
      safe: [
        [0, 2],
        [1, 2],
      ],
      numbers: [
        [0, 0],
        [0, 1],
      ],
      reason: expect.stringContaining(
        "needs 1 mine, in the 2 cells it shares with the 1 at (0, 1)",
      ),
    });
  });

  test("several numbers, and no more than it takes", () => {
    // A mine in the corner would satisfy both 1s, and leave the 2 a single cell.
    const { targets, numbers, reason } = at(".1..../1..2../.2....", 4);
    expect(targets).toEqual([[0, 0]]);
    expect(numbers).toHaveLength(3);
    expect(reason).toMatch(/^Take .* together/);
  });

  test("the mine count", () => {
    expect(at("1../...", 1)).toMatchObject({
      safe: [
        [0, 2],
        [1, 2],
      ],
      reason: expect.stringMatching(/^Count the mines: with 1 mine left/),
    });
  });
});

test("a wrong flag changes nothing", () => {
  expect(at("11F./F...", 2)).toEqual(at("11../....", 2));
});

describe("a guess", () => {
  test("begins in a corner, or further in when an opening is promised", () => {
    const blank = new Array(9).fill(".........").join("/");
    expect(at(blank, 10)).toMatchObject({ safe: [], guess: [0, 0], risk: expect.closeTo(10 / 81) });
    expect(at(blank, 10, { firstClick: "opening" })).toMatchObject({ guess: [2, 2], risk: 0 });
    expect(at(blank, 10, { start: [5, 6] })).toMatchObject({ safe: [[5, 6]], guess: null });
  });

  test("tries another corner when the first does not open", () => {
    const rows = ["1........", ...new Array(8).fill(".........")];
    expect(at(rows.join("/"), 10).guess).toEqual([0, 8]);
  });

  test("takes a 50/50 that nothing can settle before safer cells", () => {
    // Only mines touch one of the two top left cells without touching the other.
    const position = "........../14......../02........";
    const { guess, risk, reason } = at(position, 7);
    expect([guess[0], risk]).toEqual([0, 0.5]);
    expect(reason).toContain("50/50");
  });

  test("is not needed on a cleared board", () => {
    expect(at("1./11", 1)).toMatchObject({ safe: [], guess: null });
  });
});

test("a position that no layout fits is refused", () => {
  expect(hint({ rows: ["12", ".."], mines: 1 }).error.code).toBe("no-layout");
});

describe("hindsight", () => {
  function after(rows, ...cells) {
    const mines = rows.join("").split("*").length - 1;
    const rules = unwrap(makeRules({ width: rows[0].length, height: rows.length, mines }));
    const field = cells.reduce(
      (before, cell) => unwrap(playField(before, { type: "reveal", cell })),
      newField(rules, { seed: "", layout: { rows, start: null } }),
    );
    return hindsight(viewField(field));
  }

  test("names a safe move that was missed", () => {
    expect(after(["...*", "*..."], [0, 0], [0, 1], [1, 0])).toMatchObject({
      safeMoveExisted: true,
      risk: 0.5,
      reason:
        "There was a safe move, at row 0, column 2. The risk of the cell that went off was 50%.",
    });
  });

  test("excuses a forced guess, and says nothing before a loss", () => {
    expect(after(["..", "*."], [0, 0], [1, 0])).toMatchObject({ safeMoveExisted: false });
    expect(after(["..", "*."], [0, 0])).toBeNull();
  });
});
