import { expect, test } from "vitest";
import { pegbox, pegboxJson } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";

test.each([
  ["--rules classic --colours 7 --strategy optimal", 11_228],
  ["--rules bulls-and-cows --strategy optimal", 26_274],
  ["--rules classic --strategy optimal --max-guesses 5", 5626],
  ["--rules classic --strategy entropy", 5722],
])("threads give the same tree as one: %s", (flags, total) => {
  const alone = pegboxJson(`mastermind strategy ${flags}`);
  expect(alone.total).toBe(total);
  expect(pegboxJson(`mastermind strategy ${flags} --threads 3`)).toEqual(alone);
});

test.each([
  ["--strategy optimal --max-guesses 5 --threads 2", "No strategy exists"],
  ["--rules super --strategy optimal --threads 2", "Try the strategy entropy"],
  ["--threads 0", "--threads must be from 1 to 16"],
  ["--effort 0", "--effort must be from 1 to 86"],
  ["--effort 5 --strategy entropy", "--effort is for the strategy best"],
  ["--effort 5 --pegs 8 --repeats", "out of reach"],
  ["--max-guesses 0", "--max-guesses must be from 1 to 99"],
])("strategy %s is refused", (flags, reason) => {
  expect(pegbox(`mastermind strategy ${flags}`)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});

test.runIf(hasTmux)("a long run shows its progress, and Ctrl-C stops it", async () => {
  const terminal = openTerminal(
    "mastermind strategy --rules classic --colours 10 --strategy optimal --threads 2",
  );
  await terminal.see(/Computing optimal: \d+%/);
  terminal.press("C-c");
  await terminal.seeCleanExit(130);
});

test("an effort gives a proved bound", () => {
  expect(pegboxJson("mastermind strategy --effort 2")).toMatchObject({ total: 7817, lower: 7817 });
});

test("knuth is a name for minimax", () => {
  expect(pegboxJson("mastermind strategy --rules classic --strategy Knuth").total).toBe(5801);
  const input = `${JSON.stringify({ rows: [], strategy: "knuth" })}\n`;
  expect(pegbox("mastermind hint --rules classic --batch", { input }).stdout).toContain("RRGG");
});

test.runIf(hasTmux)("Ctrl-C prints the best strategy so far", async () => {
  const terminal = openTerminal("mastermind strategy --rules super --effort 600 --threads 2");
  await terminal.see(/Total 1\d\d,\d+ so far/);
  terminal.press("C-c");
  await terminal.see(/no strategy totals under 1\d\d,\d+/);
  await terminal.seeCleanExit(130);
});

test.runIf(hasTmux)("an exact search that may take hours says so first", async () => {
  const terminal = openTerminal("mastermind hint --rules super --strategy optimal RRGGB=1B2W");
  await terminal.see(/may take more/);
  terminal.press("C-c");
  await terminal.seeCleanExit(130);
});
