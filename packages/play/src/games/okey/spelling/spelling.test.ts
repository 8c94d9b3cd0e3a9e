import { setLanguage } from "@pegbox/messages";
import { expect, onTestFinished, test } from "vitest";
import { showsTileCodes, spellTiles, writtenTiles } from "./index.ts";

test("a tile's name takes a capital only where it opens a sentence", () => {
  expect(spellTiles("R5 is the okey. F is not, so discard K12.")).toBe(
    "Red 5 is the okey. False joker is not, so discard black 12.",
  );
});

test("English keeps the codes for the eye, and Turkish does not", () => {
  expect(writtenTiles("Discard K5.")).toBe("Discard K5.");
  setLanguage("tr");
  onTestFinished(() => setLanguage("en"));
  expect(showsTileCodes()).toBe(false);
  expect(writtenTiles("K5 at.")).not.toContain("K5");
});
