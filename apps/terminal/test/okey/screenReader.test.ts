import { expect, test } from "vitest";
import { pegbox, scratch } from "../support/pegbox.ts";

test("Okey by ear names every tile, and has no brackets or columns", () => {
  const input = "show;red 9;yellow 1;log;d;b9;piles;!;t;k5;t;finish;score".replaceAll(";", "\n");
  const { stdout } = pegbox("okey --guide --screen-reader", { input });
  expect(stdout).toContain("A run: yellow 9, yellow 10, yellow 5 as yellow 11, yellow 12.");
  expect(stdout).toContain("Scores: Bot 1 from 20 to 19,");
  expect(stdout).toContain("Bot 1: 17 points, -10 chips.");
  expect(stdout).not.toMatch(/\b[RYBK]\d|[[\]→]| {2}/);
});

test("its replay, the question before it is deleted and the settings are sentences too", () => {
  const home = scratch();
  pegbox("okey --guide", { home, input: "show\ny1\ndraw\n" });
  const [{ id }] = JSON.parse(pegbox("history --json", { home }).stdout).unfinished;
  for (const [command, said] of [
    [`replay ${id}`, "You discarded yellow 1."],
    [`delete ${id}`, "Okey"],
    ["settings", "Theme"],
  ]) {
    const { stdout } = pegbox(`${command} --screen-reader`, { home, input: "no\n" });
    expect(stdout).toContain(said);
    expect(stdout).not.toMatch(/\b[RYBK]\d|\S {2}/);
  }
});
