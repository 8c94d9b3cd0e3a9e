import { createRandom } from "@pegbox/core";
import {
  allCodes,
  fits,
  formatFeedback,
  isWinning,
  PRESETS,
  palette,
  randomCode,
  score,
} from "@pegbox/core/mastermind";
import { countCodes } from "@pegbox/core/mastermind/solver";
import { describe, expect, test } from "vitest";
import { devilAnswers, shortlists } from "./devil.ts";

const SLOW = { timeout: 300_000 };
const random = createRandom("devil");

const ORDERS = allCodes({ pegs: 4, colours: 4, repeats: false, digits: true }).map((order) =>
  [...order].map(Number),
);

function keyOf(code, guess) {
  const { black, white } = score(code, guess);
  return black * 11 + white;
}

function split(codes, guess) {
  const parts = new Map();
  for (const code of codes) {
    const key = keyOf(code, guess);
    if (!parts.get(key)?.push(code)) parts.set(key, [code]);
  }
  return [...parts.values()];
}

/** A game of aimless guesses against the devil, as the position before each answer. */
function* aimlessGame(board) {
  const rows = [];
  for (let codes = allCodes(board); !rows.some(isWinning); ) {
    const guess = random.below(3) === 0 ? randomCode(board, random) : random.pick(codes);
    const answers = devilAnswers(board, rows, guess, random);
    const left = answers.map((feedback) => codes.filter((c) => fits(c, [{ guess, feedback }])));
    yield { rows: [...rows], codes, guess, answers, left };
    const chosen = random.below(answers.length);
    rows.push({ guess, feedback: answers[chosen] });
    codes = left[chosen];
  }
}

// The proof. The first test shows that after all but the last two guesses of any line, no guess
// tells the codes apart. So the next guess has an answer that leaves two codes, and the one after
// has an answer that does not win; the devil takes such answers whenever they exist. Lines that
// differ only in names of colours and order of places are tried once, since the devil rewrites
// each to the same standard line. The other two tests check those two properties of the devil.
describe("nobody beats the devil early", SLOW, () => {
  function distinctGuesses(codes, rows) {
    const spell = (line, order) => {
      const pegs = line.flatMap((guess) => order.map((place) => guess[place]));
      return pegs.map((peg) => pegs.indexOf(peg).toString(16)).join("");
    };
    const earlier = rows.map((row) => row.guess);
    const orders = ORDERS.filter((order) => spell(earlier, order) === spell(earlier, ORDERS[0]));
    const shape = (guess) => orders.map((order) => spell([...earlier, guess], order)).sort()[0];
    return new Map(codes.map((guess) => [shape(guess), guess])).values();
  }

  test.each([
    ["original", 6],
    ["classic", 5],
  ])("%s takes at least %i guesses on every line of play", (name, least) => {
    const board = PRESETS[name];
    const all = allCodes(board);
    const table = new Map(all.map((code) => [code, Uint8Array.from(all, (g) => keyOf(code, g))]));
    const safe = new Set();
    let lines = 0;

    function checkEnd(codes) {
      lines++;
      // Four pegs have only 14 answers.
      if (codes.length > 14 || safe.has(codes.join())) return;
      const confuses = (guess) =>
        codes.some((a, i) =>
          codes.some((b, j) => j < i && table.get(a)[guess] === table.get(b)[guess]),
        );
      expect(all.every((_, guess) => confuses(guess))).toBe(true);
      safe.add(codes.join());
    }

    // Whatever the devil answers is on each of its shortlists, so an early one covers them all.
    function answersCovering(rows, guess) {
      let answers = [];
      for (const list of shortlists(board, rows, guess)) {
        answers = list.answers.map(({ feedback }) => feedback);
        if (list.guesses === 3) break;
      }
      return answers;
    }

    function explore(rows, codes) {
      const last = rows.length === least - 4;
      for (const guess of distinctGuesses(all, rows)) {
        const answers = last
          ? answersCovering(rows, guess)
          : devilAnswers(board, rows, guess, random);
        expect(answers.length).toBeGreaterThan(0);
        for (const feedback of answers) {
          const row = { guess, feedback };
          const left = codes.filter((code) => fits(code, [row]));
          if (last) checkEnd(left);
          else explore([...rows, row], left);
        }
      }
    }

    explore([], all);
    expect(lines).toBeGreaterThan(200);
  });

  test.each(["original", "classic"])("in %s it leaves two codes, or one, if it can", (name) => {
    for (let game = 0; game < 6; game++) {
      for (const { codes, guess, left } of aimlessGame(PRESETS[name])) {
        const spare = (part) => Math.min(2, part.filter((code) => code !== guess).length);
        const most = Math.max(...split(codes, guess).map(spare));
        for (const part of left) expect([spare(part), part.length > 0]).toEqual([most, true]);
      }
    }
  });

  test.each(["original", "classic"])("in %s it is blind to names and order", (name) => {
    const board = PRESETS[name];
    for (let game = 0; game < 3; game++) {
      const [order, names] = [random.pick(ORDERS), random.shuffled([...palette(board)])];
      const disguise = (code) =>
        order.map((at) => names[palette(board).indexOf(code[at])]).join("");
      for (const { rows, guess, answers } of aimlessGame(board)) {
        const twin = rows.map((row) => ({ ...row, guess: disguise(row.guess) }));
        expect(devilAnswers(board, twin, disguise(guess), random)).toEqual(answers);
      }
    }
  });
});

test.each([
  { pegs: 2, colours: 6, repeats: true },
  { pegs: 3, colours: 4, repeats: true },
  { pegs: 3, colours: 5, repeats: false },
  { pegs: 4, colours: 3, repeats: true },
  { pegs: 6, colours: 2, repeats: true },
])("its answers are the toughest by brute force on %j", SLOW, (board) => {
  const all = allCodes(board);
  const known = new Map();
  function needed(codes) {
    if (codes.length <= 2) return codes.length;
    if (!known.has(codes.join())) {
      const worstCases = all
        .map((guess) => split(codes, guess))
        .filter((parts) => parts.length > 1)
        .map((parts) => 1 + Math.max(...parts.map(needed)));
      known.set(codes.join(), Math.min(...worstCases));
    }
    return known.get(codes.join());
  }
  for (let game = 0; game < 25; game++) {
    for (const { codes, guess, left } of aimlessGame(board)) {
      const more = (part) => (part[0] === guess ? 0 : needed(part));
      const most = Math.max(...split(codes, guess).map(more));
      for (const part of left) expect(more(part)).toBe(most);
    }
  }
});

test("answers that tie are all open to it", () => {
  const answers = devilAnswers(PRESETS.classic, [], "RRGG", random);
  expect(answers.map(formatFeedback)).toEqual(expect.arrayContaining(["0B1W", "1B0W"]));
});

test("on the largest board it keeps many codes, and concedes only the last", SLOW, () => {
  const board = { pegs: 10, colours: 10, repeats: true, digits: false };
  const guess = "RGBYPWCMOT";
  for (const feedback of devilAnswers(board, [], guess, random)) {
    expect(countCodes(board, [{ guess, feedback }])).toBeGreaterThan(10 ** 9);
  }
  const near = [{ guess: "RRRRRRRRRR", feedback: { black: 9, white: 0 } }];
  expect(devilAnswers(board, near, "RRRRRRRRRG", random)).not.toContainEqual({
    black: 10,
    white: 0,
  });
  const reds = [...palette(board)].slice(1).map((colour) => ({
    guess: colour.repeat(10),
    feedback: { black: 0, white: 0 },
  }));
  expect(devilAnswers(board, reds, "RRRRRRRRRR", random)).toEqual([{ black: 10, white: 0 }]);
});
