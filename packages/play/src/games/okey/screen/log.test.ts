import { unwrap } from "@pegbox/core";
import { expect, it } from "vitest";
import { DEFAULT_CHOICE, newGuidedMatch, newOkeyMatch } from "../choice.ts";
import { describeChanges } from "../logEntry.ts";
import { followGuide, openScreen, PEOPLE } from "../test/screens.ts";
import { logOf } from "./log.ts";

const entries = ({ snapshot, log }) => logOf(snapshot, log);
const scoring = (viewModel) =>
  entries(viewModel).flatMap(({ text, changes }) =>
    changes ? [text, describeChanges(changes)] : [],
  );

it("says why the score fell in the bots' first round, and goes on saying so", async () => {
  const { handle, screen, now } = openScreen(unwrap(newOkeyMatch(DEFAULT_CHOICE, "3")));
  await screen.discard();
  await handle.settled();
  expect(now().places[0].score).toBe(19);
  expect(now().scoreNote).toMatch(/^Bot \d showed .* the others lose 1\.$/);
  expect(scoring(now())).toEqual([now().scoreNote, expect.stringMatching(/^You 20→19, /)]);
  expect(entries(now()).filter(({ kind }) => kind === "move")).toHaveLength(4);
});

it("tells each turn, and keeps a finished hand's scoring", async () => {
  const table = openScreen(newGuidedMatch());
  await followGuide(table);
  expect(entries(table.now()).map(({ text }) => text)).toContain("You drew B9 and discarded B9.");
  await table.screen.finish();
  expect(scoring(table.now())).toEqual([
    "You showed Y4, the indicator's twin: the others lose 1.",
    "Bot 1 20→19, Bot 2 20→19, Bot 3 20→19",
    "You won hand 1. The others lose 2 for the win.",
    "Bot 1 19→17, Bot 2 19→17, Bot 3 19→17",
  ]);
});

it("names no drawn tile at a shared screen", async () => {
  const { screen, now } = openScreen(unwrap(newOkeyMatch(PEOPLE, "a")));
  screen.proceed();
  await screen.discard();
  screen.proceed();
  await screen.draw();
  expect(entries(now()).at(-1).text).toBe("Player 2 drew from the stock.");
});
