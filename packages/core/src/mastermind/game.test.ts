import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom, unwrap } from "../index.ts";
import {
  allCodes,
  describeContradiction,
  findContradiction,
  fits,
  formatRow,
  makeRules,
  mastermind,
  PRESETS,
  randomCode,
  scoreRow,
} from "./index.ts";

const set = (code) => ({ type: "set", code });
const guess = (code) => ({ type: "guess", code });
const show = (code) => ({ type: "show", code });
const answer = (feedback) => ({ type: "answer", feedback });
const mend = (row, feedback) => ({ type: "mend", row, feedback });
const KEEP = { type: "keep" };
const RESIGN = { type: "resign" };

const start = (choice = {}, seed = "seed") => mastermind.start(unwrap(makeRules(choice)), { seed });
const roundOf = (state, viewer = "spectator") => mastermind.view(state, viewer).round;

function attempt(state, move) {
  const { setter, breaker } = roundOf(state);
  return mastermind.play(state, ["guess", "resign"].includes(move.type) ? breaker : setter, move);
}

const after = (state, ...moves) => moves.reduce((now, move) => unwrap(attempt(now, move)), state);

describe("a code that is set", () => {
  const hidden = after(start({ turns: 2 }), set("r g y b"));

  test("is scored by the game, and the breaker wins by finding it", () => {
    const state = after(hidden, guess("RBGC"), guess("RGYB"));
    expect(roundOf(state).rows.map(formatRow)).toEqual(["RBGC 1B2W", "RGYB 4B0W"]);
    expect(mastermind.status(state)).toEqual({ over: true, winners: [1] });
  });

  test("wins for the setter when the turns run out or the breaker gives up", () => {
    for (const state of [after(hidden, guess("RBGC"), guess("RBGC")), after(hidden, RESIGN)]) {
      expect(mastermind.status(state)).toEqual({ over: true, winners: [0] });
      expect(mastermind.view(state, 1)).toMatchObject({ scores: [3, 0], round: { code: "RGYB" } });
      expect(attempt(state, guess("RGYB")).error.code).toBe("out-of-turn");
    }
  });

  test("has a fingerprint from the start, which the salt bears out at the end", () => {
    const { fingerprint, salt, code } = roundOf(hidden, 1);
    expect([salt, code]).toEqual([null, null]);
    const end = roundOf(after(hidden, RESIGN), 1);
    const digest = createHash("sha256").update(`${end.salt}:RGYB`).digest("hex");
    expect([fingerprint, end.fingerprint]).toEqual([digest.slice(0, 16), digest.slice(0, 16)]);
  });

  test("cannot be changed, answered for, or guessed at by the wrong seat", () => {
    const moves = [set("RGBY"), answer("0B0W"), mend(0, "0B0W"), show("RGBY"), guess("RRGB")];
    expect(moves.map((move) => attempt(hidden, move).error.code)).toEqual([
      "out-of-turn",
      "out-of-turn",
      "code-known",
      "code-known",
      "repeated-colour",
    ]);
    for (const seat of [0, 2, -1]) {
      expect(mastermind.play(hidden, seat, guess("RGBY")).error.code).toBe("wrong-role");
    }
  });
});

test("a match swaps roles, and the setter scores each guess and one for a code not broken", () => {
  const half = after(start({ games: 2, turns: 2 }), set("RGYB"), guess("RBGC"), guess("RGYB"));
  expect(mastermind.status(half)).toEqual({ over: false, toMove: [1] });
  const lost = after(half, set("RGYB"), guess("PWCM"), guess("PWCM"));
  const view = mastermind.view(lost, "spectator");
  expect(view.scores).toEqual([2, 3]);
  expect(view.round.salt).not.toBe(view.finished[0].salt);
  expect(mastermind.status(lost)).toEqual({ over: true, winners: [1] });
  const drawn = after(half, set("PWCM"), guess("RGYB"), guess("PWCM"));
  expect(mastermind.status(drawn)).toEqual({ over: true, winners: [0, 1] });
});

describe("a code that is kept in mind", () => {
  const asked = after(start({ turns: 3 }), KEEP, guess("RGBY"));
  const clash = after(asked, answer("0B0W"), guess("PWCM"), answer("1B2W"));

  test("is known once an answer is all black", () => {
    const round = roundOf(after(asked, guess("PWCM"), answer("4B")));
    expect(round).toMatchObject({ phase: "over", outcome: "broken", code: "PWCM", salt: null });
  });

  test("must be shown when the guessing ends without it", () => {
    const resigned = after(asked, RESIGN);
    expect(mastermind.status(resigned)).toEqual({ over: false, toMove: [0] });
    expect(roundOf(after(resigned, show("PWCM")))).toMatchObject({ phase: "over", rows: [] });
  });

  test("cannot give an answer that no code gives", () => {
    const state = after(start({ colours: 5 }), KEEP, guess("RGBY"));
    expect(attempt(state, answer("0B1W")).error.code).toBe("impossible-feedback");
  });

  test("stops play at a contradiction, and names the rows that could be wrong", () => {
    expect(roundOf(clash).phase).toBe("mend");
    expect(describeContradiction(roundOf(clash).contradiction)).toContain("row 1 or 2.");
    expect(attempt(clash, guess("RGBP")).error.code).toBe("out-of-turn");
  });

  test("is not broken by a winning answer that contradicts the others", () => {
    const state = after(asked, answer("0B0W"), guess("RGBP"), answer("4B"));
    expect(roundOf(state)).toMatchObject({ phase: "mend", outcome: null, code: null });
    expect(roundOf(after(state, mend(0, "3B")))).toMatchObject({ outcome: "broken", code: "RGBP" });
  });

  test("plays on after a mend, which takes back an unanswered guess", () => {
    expect(roundOf(after(clash, mend(0, "0B2W"))).phase).toBe("mend");
    const mended = after(clash, mend(0, "0B1W"), guess("PCWR"), mend(0, "1B0W"));
    expect(roundOf(mended)).toMatchObject({ phase: "guess", pending: null, contradiction: null });
    for (const row of [-1, 2])
      expect(attempt(clash, mend(row, "1B")).error.code).toBe("no-such-row");
  });

  test("has its answers corrected when it is shown, and is then scored by the game", () => {
    const round = roundOf(after(clash, show("PCWG"), guess("PCWR")));
    expect(round.rows.map(formatRow)).toEqual(["RGBY 0B1W", "PWCM 1B2W", "PCWR 3B0W"]);
    expect(round.corrections).toEqual([
      { row: 0, given: { black: 0, white: 0 }, right: { black: 0, white: 1 } },
    ]);
  });

  test("counts as broken at the guess that had found it", () => {
    const round = roundOf(after(clash, show("RGBY")));
    expect(round.outcome).toBe("broken");
    expect(round.rows.map(formatRow)).toEqual(["RGBY 4B0W"]);
  });
});

test("the suspects are the rows without which some code fits", { timeout: 60_000 }, () => {
  const board = { ...PRESETS.classic, colours: 4 };
  const codes = allCodes(board);
  const some = (rows) => codes.some((code) => fits(code, rows));
  fc.assert(
    fc.property(fc.string(), fc.nat(12), (seed, length) => {
      const random = createRandom(seed);
      const code = random.pick(codes);
      const rows = Array.from({ length }, () =>
        scoreRow(random.below(6) === 0 ? random.pick(codes) : code, random.pick(codes)),
      );
      const suspects = [...rows.keys()].filter((row) => some(rows.toSpliced(row, 1)));
      expect(findContradiction(board, rows)).toEqual(some(rows) ? null : { suspects });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("games that differ only in secrets look alike and refuse alike", { timeout: 60_000 }, () => {
  const codes = allCodes(PRESETS.original);
  const anyCode = fc.constantFrom(...codes);
  const anyMove = fc.oneof(
    fc
      .tuple(fc.constantFrom(set, guess, show), fc.oneof(anyCode, fc.string()))
      .map(([m, c]) => m(c)),
    fc.constantFrom(KEEP, RESIGN, answer("1B1W"), mend(0, "4B"), mend(7, "1B")),
  );
  const seen = (state, viewer) => {
    const view = mastermind.view(state, viewer);
    return { ...view, round: { ...view.round, fingerprint: null } };
  };
  fc.assert(
    fc.property(fc.string(), fc.nat(3), fc.boolean(), anyMove, (seed, length, kept, move) => {
      const random = createRandom(seed);
      const code = randomCode(PRESETS.original, random);
      const guesses = random.shuffled(codes.filter((other) => other !== code)).slice(0, length);
      const rows = guesses.map((guessed) => scoreRow(code, guessed));
      const twin = random.pick(codes.filter((other) => fits(other, rows)));
      const [one, other] = [code, twin].map((secret, index) =>
        after(
          start({}, `${seed} ${index}`),
          ...(kept ? [KEEP, show(secret)] : [set(secret)]),
          ...guesses.map(guess),
        ),
      );
      for (const viewer of [1, "spectator"]) expect(seen(one, viewer)).toEqual(seen(other, viewer));
      expect(mastermind.status(one)).toEqual(mastermind.status(other));
      for (const seat of [0, 1]) {
        const refusal = (state) => mastermind.play(state, seat, move).error;
        expect(refusal(one)).toEqual(refusal(other));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
