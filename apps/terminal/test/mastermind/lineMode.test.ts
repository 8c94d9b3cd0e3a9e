import { formatFeedback, score } from "@pegbox/core/mastermind";
import { expect, test } from "vitest";
import { collected, converse, pegbox, scratch } from "../support/pegbox.ts";

const rowsIn = (text: string) => text.match(/\b[A-Z]{4}\s+\dB\dW/g) ?? [];
const codeIn = (text: string) => /The code was (\w+)/.exec(text)?.[1];

function play(args: string, lines: string[], home = scratch()) {
  const run = pegbox(`mastermind ${args}`, { home, input: `${lines.join("\n")}\n` });
  expect({ status: run.status, stderr: run.stderr }).toEqual({ status: 0, stderr: "" });
  return run.stdout;
}

test("a seed repeats the code, and giving up is no win", () => {
  const given = play("--seed a", ["give up"]);
  expect(given).toContain("You gave up.");
  const won = play("--seed a", [codeIn(given)!]);
  expect(rowsIn(won)).toEqual([`${codeIn(given)} 4B0W`]);
  expect(won).toContain("You broke the code in 1 guess.");
});

test("two people: the code is not echoed, and refused lines cost no turn", () => {
  const lines = ["\uFEFFrgyb\r", "", "RRGG", "x".repeat(100_000), "red blue green cyan\r", "RGYB"];
  const said = play("--setter human --turns 2", lines);
  expect(rowsIn(said)).toEqual(["RBGC 1B2W", "RGYB 4B0W"]);
  expect(said.split("2. RGYB")[0]).not.toContain("RGYB");
  expect(said).toContain("Red is there twice");
  expect(said).toContain("longer than 1,000 characters");
});

test("with --own-feedback the setter answers, and a wrong answer is pointed at", () => {
  const said = play("--setter human --own-feedback --turns 1", ["RBGC", "3B1W", "1,1", "RGYB"]);
  expect(said).toContain("3B1W is impossible");
  expect(rowsIn(said)).toEqual(["RBGC 1B1W"]);
  expect(said).toMatch(/Row 1 .*1B1W.*1B2W/);
  expect(codeIn(said)).toBe("RGYB");
});

test("the computer breaks a code that is kept in mind", async () => {
  const run = converse("mastermind --setter human --breaker best");
  for (let guess = ""; guess !== "MYPG"; ) {
    guess = (await run.hear(/Guess \d+: (\w{4})\n/))[1]!;
    run.say(formatFeedback(score("MYPG", guess)));
  }
  expect(await run.exited).toBe(0);
  expect(codeIn(run.output())).toBe("MYPG");
});

test.each(["BBW", "edit 2 2b 1w"])("a contradiction is told at once, and %j mends it", (mend) => {
  const lines = ["guess RBGC", "1B2W", "guess RGBM", "0", mend, "code RGYB"];
  const said = play("--setter human --breaker minimax", lines);
  expect(said).toMatch(/RGBM 0B0W\n.*contradict.*row 1 or 2/);
  expect(said).toContain("Row 2 is now 2 black, 1 white.");
  expect(rowsIn(said).at(-1)).toBe("RGYB 4B0W");
});

test.each(["fair", "cunning", "devil"])("the computer plays itself against %s", (setter) => {
  const said = play(`--setter ${setter} --breaker most-parts --rules classic`, []);
  const code = codeIn(said)!;
  expect(rowsIn(said).at(-1)).toBe(`${code} 4B0W`);
  for (const row of rowsIn(said))
    expect(row.slice(5)).toBe(formatFeedback(score(code, row.slice(0, 4))));
});

test("a match swaps roles and keeps the score", () => {
  const said = play("--setter human --games 2", ["RGYB", "RBGC", "RGYB", "PWCM", "PWCM"]);
  expect(said).toContain("Game 2 of 2. Setter: Player 2.");
  expect(said).toContain("Player 1 won the match, 2–1.");
});

test("a bare `code` asks for it unseen, and no refusal quotes it", () => {
  const lines = ["RBGC", "code", "MMYB", "code", "RGYB", "RGYB"];
  const said = play("--setter human --own-feedback", lines);
  expect(said).toContain("It is not shown as you type.\nRefused: A code is 4 of");
  expect(rowsIn(said)).toEqual(["RBGC 1B2W", "RGYB 4B0W"]);
});

test("a result that was told is not told again on resuming", () => {
  const home = scratch();
  play("--setter human --games 2", ["RGYB", "RGYB"], home);
  const { stdout } = pegbox("resume", { home });
  expect([codeIn(stdout), stdout]).toEqual([undefined, expect.stringContaining("Game 2 of 2")]);
});

test("hint, odds and review are given on request, and mark the game", () => {
  const said = play("--setter human", ["RGYB", "help", "RGBY", "hint", "odds", "review", "RGYB"]);
  expect(said).toMatch(/Try [A-Z]{4}/);
  expect(said).toContain("6 codes are still possible.\nPlace 1: R 50%");
  expect(said).toContain("1,680 → 6");
  expect(said).toContain("with help");
});

test("a finished game names the command that reviews it", () => {
  const said = play("--setter human --pegs 3 --repeats", ["RRG", "GBB", "RRG"]);
  const [, command] = /review: pegbox (.+)/.exec(said)!;
  expect(pegbox(command!).stdout).toMatch(/GBB 0B1W, codes left 512 →[\s\S]*RRG 3B0W/);
});

test("the end of input saves the game, and resume goes on with it", () => {
  const home = scratch();
  play("--setter human", ["RGYB", "RBGC"], home);
  const { stdout } = pegbox("resume", { home, input: "RGYB" });
  expect(rowsIn(stdout)).toEqual(["RBGC 1B2W", "RGYB 4B0W"]);
  expect(collected(home, "mastermind/open")).toEqual([]);
  expect(collected(home, "mastermind/finished")).toHaveLength(1);
});

test("--json prints the game alone, and no code that is still secret", () => {
  const { stdout } = pegbox("mastermind --setter human --json", { input: "RGYB\nRBGC\n" });
  expect(JSON.parse(stdout)).toMatchObject({
    over: false,
    games: [{ code: null, rows: [{ guess: "RBGC", feedback: "1B2W" }] }],
  });
});
