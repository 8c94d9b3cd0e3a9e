import { renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { collected, converse, pegbox, scratch } from "./support/pegbox.ts";

test.each([
  ["mastermind --seed 1", "rgby", /RGBY \dB\dW/, "RGBY"],
  ["minesweeper --seed 1", "4 4", /#/, "#"],
])("%s has saved a move by the time that it prints it", async (args, move, printed, resumed) => {
  const home = scratch();
  const game = converse(args, home);
  await game.hear(/\?\n$/);
  const asked = game.output().length;
  game.child.stdout.on("data", () => {
    if (printed.test(game.output().slice(asked))) game.child.kill("SIGKILL");
  });
  game.say(move);
  await game.exited;
  expect(pegbox("resume", { home }).stdout).toContain(resumed);
});

test("quitting tries a failed save again", async () => {
  const home = scratch();
  const collection = join(home, "mastermind/open");
  const game = converse("mastermind --seed 1", home);
  await game.hear(/\?\n$/);
  renameSync(collection, `${collection}-aside`);
  writeFileSync(collection, "");
  game.say("rgby");
  await game.hear(/not being saved/);
  rmSync(collection);
  renameSync(`${collection}-aside`, collection);
  game.say("quit");
  await game.exited;
  expect(pegbox("resume", { home }).stdout).toContain("RGBY");
});

test("resume goes by when games were played, and not by the times of their files", () => {
  const home = scratch();
  pegbox("minesweeper --seed 1", { home, input: "4 4\n" });
  pegbox("mastermind --seed 1", { home, input: "rgby\n" });
  utimesSync(collected(home, "mastermind/open")[0]!, 1, 1);
  expect(pegbox("resume", { home }).stdout).toContain("RGBY");
});

test("a board that was only glanced at buries no older game", () => {
  const home = scratch();
  pegbox("mastermind --seed 1", { home, input: "rgby\n" });
  pegbox("minesweeper", { home });
  expect(collected(home, "minesweeper/open")).toEqual([]);
  expect(pegbox("resume", { home }).stdout).toContain("RGBY");
});
