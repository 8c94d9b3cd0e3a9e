import type { Page } from "@playwright/test";
import { button, doubleEnter, doubleTap, expect, PHONE, status, test } from "../fixtures.ts";
import { cell, expectCell, openBoard, stored } from "./board.ts";

test.use({ viewport: PHONE.viewport });

async function movesMade(page: Page) {
  const records = [...(await stored(page, "finished")), ...(await stored(page, "open"))];
  return records.flatMap(({ moves }) => moves.map(({ move }) => move.type));
}

const SLIPS = {
  tap: doubleTap,
  async Enter(page, target) {
    await target.focus();
    await doubleEnter(page);
  },
};

for (const [name, slip] of Object.entries(SLIPS)) {
  test(`a double ${name} on a button does one thing`, async ({ page }) => {
    await openBoard(page);
    // This leaves the cursor on a mine.
    await page.keyboard.type("HK jlll");
    for (const [label, then] of [
      ["Pause", "Paused."],
      ["Play on", "7 safe cells to go"],
      ["Pause", "Paused."],
      ["Resume", "7 safe cells to go"],
      ["Restart", "Give up this game for a new board?"],
      ["Play on", "7 safe cells to go"],
      ["Autoplay", "Let the computer take over?"],
      ["Play on", "7 safe cells to go"],
      ["Odds", "Figures are chances"],
      ["Hint", "safe"],
      ["Give up", "Give up, and see the mines?"],
      ["Yes, give up", "You gave up"],
      ["Same board", "Reveal any cell"],
      ["Give up", "Give up, and see the mines?"],
      ["Yes, give up", "You gave up"],
      ["Play again", "Reveal any cell"],
    ]) {
      await slip(page, button(page, label));
      await expect(status(page), label).toContainText(then);
    }
    await expect(button(page, "Autoplay")).toHaveAttribute("aria-pressed", "false");
    await slip(page, button(page, "New game"));
    await slip(page, button(page, "Start"));
    await slip(page, button(page, "Flag mode"));
    await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "true");
    await expect.poll(() => movesMade(page)).toEqual(["reveal", "resign", "resign"]);
  });
}

test("R and F2 ask before they give up a game", async ({ page }) => {
  await openBoard(page);
  await cell(page, 0, 0).click();
  for (const key of ["r", "r", "Escape", "F2"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("Give up this game for a new board?");
  await expectCell(page, 0, 0, "empty");
  await page.keyboard.press("y");
  await expect(status(page)).toContainText("Reveal any cell");
  await expect.poll(() => movesMade(page)).toEqual(["reveal", "resign"]);
});

test("fast play on the field loses no click", async ({ page }) => {
  await openBoard(page);
  await page.evaluate(() => Object.assign(window, { clumsy: true }));
  await cell(page, 0, 0).click();
  await cell(page, 1, 3).click({ button: "right" });
  // The first tap reveals a number, and the second chords it.
  await doubleTap(page, cell(page, 0, 3));
  await expectCell(page, 1, 4, "2");
  await expect.poll(() => movesMade(page)).toEqual(["reveal", "flag", "reveal", "chord"]);
});
