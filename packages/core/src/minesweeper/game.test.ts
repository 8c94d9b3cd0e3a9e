import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unwrap } from "../index.ts";
import { makeRules, minesweeper, neighboursOf, parseLayout, rulesFor } from "./index.ts";

const rulesOf = (choice) => unwrap(makeRules(choice));
const look = (state) => minesweeper.view(state, 0);
const move = (type, row, column) => ({ type, cell: [row, column] });
const play = (state, ...moves) =>
  moves.reduce((before, next) => unwrap(minesweeper.play(before, 0, next)), state);
const refusal = (state, next) => minesweeper.play(state, 0, next).error?.code;
const minesOf = (state) =>
  look(state.ending ? state : play(state, { type: "resign" })).ending.layout.rows;

function on(text) {
  const layout = unwrap(parseLayout(text.replaceAll("/", "\n")));
  return minesweeper.start(unwrap(rulesFor(layout)), { seed: "", layout });
}

const BOARD = "*..../...../...../...*./.....";

describe("rules", () => {
  test.each([
    [{}, [9, 9, 10]],
    [{ level: " Expert " }, [30, 16, 99]],
    [{ level: "expert", width: 20 }, [20, 16, 99]],
    [{ size: 2 }, [2, 2, 1]],
    [{ size: 15 }, [15, 15, 23]],
    [{ width: 20, height: 10 }, [20, 10, 20]],
    [{ size: 5, mines: 24 }, [5, 5, 24]],
  ])("%j is a board of %j", (choice, board) => {
    const { width, height, mines } = rulesOf(choice);
    expect([width, height, mines]).toEqual(board);
  });

  test.each([
    [{ size: 5, mines: 99 }, "A 5×5 board has room for at most 24 mines, not 99."],
    [{ size: 1001 }, "The size must be from 2 to 1,000, not 1001."],
    [{ height: 1 }, "The height must be from 2 to 1,000, not 1."],
    [{ mines: 1.5 }, "from 0 to 80, not 1.5"],
    [{ width: Number.NaN }, "Give a width from 2 to 1,000."],
    [{ mines: Number.NaN }, "Give a number of mines from 0 to 80."],
    [{ mines: -1 }, "not -1"],
    [{ level: "hard" }, "Choose beginner, intermediate or expert."],
    [{ firstClick: "lucky" }, "Choose opening, safe or any."],
  ])("%j is refused", (choice, reason) => {
    expect(makeRules(choice).error.reason).toContain(reason);
  });
});

describe("the first click", () => {
  const first = (choice, seed, row, column) =>
    play(minesweeper.start(rulesOf(choice), { seed }), move("reveal", row, column));

  test("opens where there is room, and is safe where there is not", () => {
    const anywhere = [fc.integer({ min: 1, max: 24 }), fc.nat(4), fc.nat(4), fc.string()] as const;
    fc.assert(
      fc.property(...anywhere, (mines, row, column, seed) => {
        const state = first({ size: 5, mines }, seed, row, column);
        const room = 24 - neighboursOf(state.rules, [row, column]).length;
        expect(look(state).rows[row][column]).toMatch(mines <= room ? /0/ : /[1-8]/);
        expect(minesOf(state).join("").split("*").length - 1).toBe(mines);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("spreads the mines evenly over the cells that its rule allows", () => {
    for (const firstClick of ["safe", "any"]) {
      const hits = new Array(9).fill(0);
      for (let seed = 0; seed < 1000; seed++) {
        const cells = minesOf(first({ size: 3, mines: 3, firstClick }, `${seed}`, 0, 0)).join("");
        for (let at = 0; at < 9; at++) if (cells[at] === "*") hits[at]++;
      }
      if (firstClick === "safe") expect(hits.shift()).toBe(0);
      for (const count of hits) expect(Math.abs(count - 3000 / hits.length)).toBeLessThan(60);
    }
  });

  test("moves no mine of a fixed layout", () => {
    const layout = unwrap(parseLayout("*..\n...\n..."));
    const state = minesweeper.start(rulesOf({ size: 3 }), { seed: "", layout });
    expect(look(state).firstClick).toBe("any");
    expect(look(play(state, move("reveal", 0, 0))).ending.outcome).toBe("lost");
  });
});

describe("play", () => {
  test("a zero spreads, and sweeps away the marks in its path", () => {
    const view = look(play(on(BOARD), move("flag", 0, 2), move("reveal", 0, 4)));
    expect(view.rows).toEqual([".1000", "11000", "00111", "001..", "001.."]);
    expect(view).toMatchObject({ minesLeft: 2, revealed: 20, safeCells: 23, clicks: 2 });
    expect(view.last.wave.slice(0, 2)).toEqual([
      [0, 4],
      [0, 3],
    ]);
  });

  test("the counter follows the flags below zero, and ignores question marks", () => {
    const flagged = play(on(BOARD), ...[0, 1, 2, 3].map((column) => move("flag", 0, column)));
    expect(look(flagged).minesLeft).toBe(-2);
    const view = look(play(flagged, move("question", 0, 0), move("clear", 0, 1)));
    expect([view.rows[0], view.minesLeft]).toEqual(["?.FF.", 0]);
  });

  test.each([
    [move("reveal", 5, 0), "off-board"],
    [move("reveal", 0, -1), "off-board"],
    [move("reveal", 0, 4), "revealed"],
    [move("flag", 0, 4), "revealed"],
    [move("reveal", 0, 0), "flagged"],
    [move("flag", 0, 0), "no-change"],
    [move("chord", 4, 4), "hidden"],
    [move("chord", 2, 2), "wrong-flags"],
    [move("chord", 1, 1), "no-change"],
  ])("%j is refused as %s", (next, code) => {
    expect(refusal(play(on(BOARD), move("reveal", 0, 4), move("flag", 0, 0)), next)).toBe(code);
  });

  test("chords win the game, which flags the rest and ends play", () => {
    const opened = play(on(BOARD), move("reveal", 0, 4), move("flag", 3, 3));
    const won = play(opened, move("chord", 2, 4), move("chord", 3, 4));
    expect(minesweeper.status(won)).toEqual({ over: true, winners: [0] });
    expect(look(won)).toMatchObject({
      minesLeft: 0,
      ending: { threeBV: { total: 4, cleared: 4 } },
    });
    expect(refusal(won, move("clear", 0, 0))).toBe("over");
  });

  test("a chord on a wrong flag loses, and the end shows why", () => {
    const before = play(on(BOARD), move("reveal", 0, 4), move("flag", 3, 4));
    const lost = play(before, move("chord", 2, 3));
    expect(minesweeper.status(lost)).toEqual({ over: true, winners: [] });
    expect(look(lost).ending).toEqual({
      outcome: "lost",
      layout: { rows: BOARD.split("/"), start: null },
      rows: ["*1000", "11000", "00111", "001X!", "001.."],
      before: look(before).rows,
      exploded: [[3, 3]],
      wrongFlags: [[3, 4]],
      threeBV: { total: 4, cleared: 1 },
    });
  });

  test("the clock never runs backwards, and giving up is no win", () => {
    const timed = play(on(BOARD), { ...move("flag", 0, 0), clock: 900 }, move("clear", 0, 0));
    const view = look(play(timed, { type: "resign", clock: 400 }));
    expect([view.clock, view.ending.outcome]).toEqual([900, "resigned"]);
  });

  test("a setup that does not keep the rules' promise cannot be played", () => {
    const layout = unwrap(parseLayout("*.\n.."));
    for (const [choice, setup] of [
      [{ noGuess: true }, {}],
      [{}, { layout }],
    ]) {
      const state = minesweeper.start(rulesOf(choice), { seed: "", ...setup });
      expect(refusal(state, move("reveal", 1, 1))).toBe("bad-setup");
    }
  });

  test("the largest board opens at one click", { timeout: 60_000 }, () => {
    const state = minesweeper.start(rulesOf({ size: 1000, mines: 3 }), { seed: "wide" });
    const { revealed, ending } = look(play(state, move("reveal", 500, 500)));
    expect([revealed, ending.outcome, ending.threeBV.total]).toEqual([999_997, "won", 1]);
  });
});

test("fields that differ only in their secrets give equal views and refusals", () => {
  const type = fc.constantFrom("reveal", "chord", "flag", "question", "clear");
  const moves = fc.array(fc.tuple(type, fc.nat(3), fc.nat(3)), { maxLength: 25, size: "max" });
  // Nothing played in the top left tells these apart, short of an end.
  const pair = [
    on("*..*../....../..*.../*.****/...*../...*.*"),
    on("*..*../....../..*.../*.****/...**./...*.."),
  ];
  fc.assert(
    fc.property(moves, (list) => {
      let states = [pair[0], { ...pair[1], seed: "another" }];
      for (const next of list) {
        const [a, b] = states.map((state) => minesweeper.play(state, 0, move(...next)));
        expect(a.error).toEqual(b.error);
        if (!a.ok) continue;
        if (a.value.ending !== null) return;
        states = [a.value, b.value];
        expect(minesweeper.view(b.value, "spectator")).toEqual(look(a.value));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
