import { expect, test } from "vitest";
import { pegbox, pegboxJson } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";

test.each([
  ["--rules classic --colours 7 --strategy optimal", 11_228],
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
