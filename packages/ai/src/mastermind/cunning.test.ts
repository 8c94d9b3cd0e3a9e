import { createRandom } from "@pegbox/core";
import { codeCount, PRESETS, parseCode, randomCode, scoreRow } from "@pegbox/core/mastermind";
import { describe, expect, test } from "vitest";
import { compareSetters, mean, meetCunning, PLAYERS, playGame } from "../../test/players.ts";
import { cunningCodes } from "./cunning.ts";
import { learnHabits } from "./habits.ts";
import { explainCunning } from "./index.ts";

const SLOW = { timeout: 300_000 };
const { original } = PRESETS;

const gameOf = (code, ...guesses) => ({ code, rows: guesses.map((g) => scoreRow(code, g)) });

function fairGames(kind, count) {
  const random = createRandom(kind);
  const player = PLAYERS[kind](original, random);
  return Array.from({ length: count }, () =>
    playGame(original, player, randomCode(original, random)),
  );
}

test("players with a private order of codes take a guess longer in games 21–60", SLOW, () => {
  const results = ["a", "b", "c"].map((seed) => compareSetters(original, "private order", seed));
  expect(mean(results.map(({ fair, cunning }) => cunning - fair))).toBeGreaterThanOrEqual(1);
});

test.each([
  original,
  PRESETS.super,
  { pegs: 2, colours: 9, repeats: false, digits: false },
  { pegs: 10, colours: 10, repeats: true, digits: false },
  { pegs: 10, colours: 10, repeats: false, digits: true },
])("no code has over a 2% chance or returns within 20 games on %j", SLOW, (board) => {
  const random = createRandom("spread");
  const past = [];
  const opening = randomCode(board, random);
  for (const games of [0, 1, 25]) {
    const choices = cunningCodes(board, past, random);
    // These are the codes that it would most like to set again.
    while (past.length < games) past.push(gameOf(choices[past.length], opening));
    const next = cunningCodes(board, past, random);
    expect(new Set(next).size).toBe(next.length);
    expect(next.length).toBeGreaterThanOrEqual(50);
    for (const { code } of past.slice(-20)) expect(next).not.toContain(code);
    for (const code of next.slice(0, 50)) expect(parseCode(board, code).value).toBe(code);
  }
});

test.each([
  { pegs: 2, colours: 2, repeats: false, digits: false },
  { pegs: 3, colours: 3, repeats: true, digits: false },
])("a tiny board keeps half of its codes open: %j", (board) => {
  const random = createRandom("tiny");
  const past = meetCunning(board, PLAYERS.random(board, random), 30, "tiny");
  expect(cunningCodes(board, past, random).length).toBeGreaterThanOrEqual(codeCount(board) / 2);
  for (const [index, { code }] of past.entries()) expect(code).not.toBe(past[index - 1]?.code);
});

test("guesses that are played whatever the answers are learnt as a routine", () => {
  const past = ["RPGW", "CMRG", "YBWP"].map((code) => gameOf(code, "RGBY", "PWCM", code));
  expect(learnHabits(past).routine).toEqual(["RGBY", "PWCM"]);
  expect(learnHabits(fairGames("private order", 30)).routine).toHaveLength(1);
  expect(learnHabits([gameOf("RGBY")]).routine).toEqual([]);
});

describe("its explanation", () => {
  test("admits to having too little, or nothing, to go on", () => {
    expect(explainCunning(original, [], "RGBY")).toContain("too little to go on");
    expect(explainCunning(original, fairGames("random", 100), "RGBY")).toBe(
      "The setter found no clear habit in your last 100 games for this code to exploit.",
    );
  });

  test("names the opening and the follow-up that the player then makes", SLOW, () => {
    const player = PLAYERS["private order"](original, createRandom("explain"));
    const games = meetCunning(original, player, 12, "explain");
    const { code, rows } = games.at(-1);
    const text = explainCunning(original, games.slice(0, -1), code);
    expect(text).toContain(`You opened with ${rows[0].guess} in each of your last 8 games`);
    const foreseen = /expected (.*) next/.exec(text)[1].split(/, | and /);
    expect(foreseen).toEqual(rows.slice(1, foreseen.length + 1).map((row) => row.guess));
  });

  test("names colours that the player leans on", () => {
    const random = createRandom("red");
    const red = (possible) => {
      const liked = possible.filter((code) => code.includes("R"));
      return random.pick(liked.length > 0 ? liked : possible);
    };
    const past = Array.from({ length: 40 }, () =>
      playGame(original, red, randomCode(original, random)),
    );
    expect(explainCunning(original, past, "PWCM")).toBe(
      "You try red more often than chance would, and this code leaves it out.",
    );
  });
});
