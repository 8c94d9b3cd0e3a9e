import { button, expect, expectAccessible, status, test } from "../fixtures.ts";
import { answer, breakCode, openGame } from "./board.ts";

test("the computer breaks a code that it is given", async ({ page }) => {
  await openGame(page, "new=set");
  await page.keyboard.type("mcwp\n");
  await expect(status(page)).toContainText(/The computer broke the code in [1-6] guess/);
});

test("the computer breaks a code kept in mind", async ({ page }) => {
  await openGame(page, "new=set");
  await button(page, "Keep it in my head").click();
  let guesses = 1;
  while ((await answer(page, "MCWP")) !== "MCWP") guesses++;
  await expect(status(page)).toContainText(`broke the code in ${guesses} guess`);
});

test("a mistyped answer is caught, and the code points at it", async ({ page }) => {
  await openGame(page, "new=set");
  await page.keyboard.type("k");
  await expect(status(page)).toContainText("key pegs for");
  await page.keyboard.type("3b1w\n");
  await expect(status(page)).toContainText("3B1W is impossible");
  for (const [row, guess] of ["rgby", "pwcm"].entries()) {
    await expect(status(page)).toContainText("key pegs for");
    await page.keyboard.type(`d${guess}\n`);
    await button(page, "One white peg more").click();
    await button(page, "Answer").click();
    await expect(status(page)).toContainText(`Row ${row + 1}:`);
  }
  await expect(status(page)).toContainText("The mistake may be in row 1 or 2");
  await expect(button(page, /could be wrong/)).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.type("swcmr\n");
  await expect(status(page)).toContainText("Row 2 was answered 0B1W, but it earns 0B3W");
});

test("two people play a match, entering each code unseen", async ({ page }) => {
  await openGame(page);
  await page.keyboard.type("n");
  await page.getByLabel("Two players").check();
  await page.getByLabel("2 games").check();
  await button(page, "Start").click();
  await expect(status(page)).toContainText("Player 1, enter a code unseen");
  await page.keyboard.type("rgby");
  await expect(button(page, /^Hole \d: filled/)).toHaveCount(4);
  await page.keyboard.type("\n");
  await expect(page.getByRole("group", { name: "The code" }).getByRole("img")).toHaveCount(0);
  await page.keyboard.type("rgby\n");
  await expect(status(page)).toContainText("Player 1 1, Player 2 0");
  await page.keyboard.type("\nrgyb\n");
  await breakCode(page, (guess) => page.keyboard.type(`${guess}\n`));
  await expect(status(page)).toContainText("Player 2 won the match, 2–1");
});

test("the computer plays itself", async ({ page }) => {
  await openGame(page, "new=watch");
  await expect(status(page)).toContainText("Computer 2 broke the code");
});
