import { createHash } from "node:crypto";
import { colourName } from "@pegbox/core/mastermind";
import { collection } from "../collection.ts";
import { button, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";
import { breakCode, openGame } from "./board.ts";

test("a game by mouse is one click from home, and its fingerprint checks out", async ({ page }) => {
  await page.goto("/");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play Mastermind" }).click();
  await expect(page.getByText(/Its fingerprint is/)).toBeHidden();
  await page.getByText("Fingerprint", { exact: true }).click();
  await expect(page.getByText(/Its fingerprint is/)).toBeVisible();
  const promise = await page.getByText(/Its fingerprint is/).textContent();
  const rows = await breakCode(page, async (guess) => {
    for (const colour of guess) await button(page, colourName(colour)).click();
    await button(page, "Guess").click();
  });
  await expect(status(page)).toContainText(`You broke the code in ${rows.length} guess`);
  const proof = /SHA-256 of (\w+:\w+)/.exec(
    (await page.getByText(/SHA-256 of/).textContent())!,
  )![1]!;
  expect(proof).toContain(`:${rows.at(-1)!.guess}`);
  expect(promise).toContain(createHash("sha256").update(proof).digest("hex").slice(0, 16));
  await expect(page.getByText("Perfect play takes 4.65 guesses")).toBeVisible();
  await expectAccessible(page);
});

test("a game by keyboard alone, and Enter plays again", async ({ page }) => {
  await openGame(page);
  await breakCode(page, (guess) => page.keyboard.type(`${guess.toLowerCase()}\n`));
  await expect(status(page)).toContainText("You broke the code");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Make guess 1 of 10");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game by touch", async ({ page }) => {
    await openGame(page);
    await expectAccessible(page);
    await breakCode(page, async (guess) => {
      for (const colour of guess) await button(page, colourName(colour)).tap();
      await button(page, "Guess").tap();
    });
    await button(page, "See the coach's review").tap();
    await expect(page.getByRole("region", { name: "The coach" })).toBeInViewport();
    await expectAccessible(page);
  });

  test("the largest board fits, and the devil plays on it", async ({ page }) => {
    await openGame(page);
    await button(page, "New game").tap();
    await page.getByLabel("Pegs").fill("10");
    await expect(page.getByRole("dialog")).toContainText("10 pegs cannot be filled from 8 colours");
    await page.getByLabel("Colours", { exact: true }).last().fill("10");
    await page.getByLabel("Turns").fill("99");
    await page.getByLabel("Devil").tap();
    await expectAccessible(page);
    await button(page, "Start").tap();
    await expect(page.getByText("The devil has no code yet")).toBeAttached();
    await page.keyboard.type("1234567890\n");
    await expect(status(page)).toContainText("Make guess 2 of 99");
    await expect(button(page, "Guess")).toBeInViewport({ ratio: 1 });
  });
});

test("pegs are dragged in, along and off the row", async ({ page }) => {
  await openGame(page);
  const drag = async (from, to) => {
    await from.hover();
    await page.mouse.down();
    const box = await to.boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 });
    await page.mouse.up();
  };
  await drag(button(page, "cyan"), button(page, "Hole 3: empty"));
  await drag(button(page, "Hole 3: cyan"), button(page, "Hole 1: empty"));
  await drag(button(page, "Hole 1: cyan"), status(page));
  await expect(button(page, /^Hole \d: empty/)).toHaveCount(4);
});

test("a repeat is refused with its reason, and held pegs and marks survive a reload", async ({
  page,
}) => {
  await openGame(page);
  await page.keyboard.type("rr");
  await expect(status(page)).toContainText("Red is there twice");
  await page.keyboard.type(" gby\nxm\n");
  await expect(status(page)).toContainText("Make guess 2");
  await expect
    .poll(async () => (await collection(page, "mastermind/screens")).join())
    .toContain('"M":"out"');
  await page.reload();
  await expect(button(page, "magenta, ruled out")).toBeVisible();
  await expect(button(page, "Hole 1: red, held")).toBeVisible();
  await button(page, /^Row 1: red, green, blue, yellow/).click();
  await expect(button(page, "Hole 4: yellow")).toBeVisible();
});

test("hints and odds mark the game as helped", async ({ page }) => {
  await openGame(page);
  await page.keyboard.type("i");
  await expect(status(page)).toContainText("1,680 codes are still possible");
  await page.keyboard.type("h");
  await expect(status(page)).toContainText(/Try \w{4}: a perfect guess/);
  await expect(button(page, /^Hole \d: empty/)).toHaveCount(0);
  await expect(page.getByText("played with help")).toBeVisible();
  await expectAccessible(page);
});

test("a hint gives reasons, hard mode refuses, and the worst row is tried again", async ({
  page,
}) => {
  await page.goto("/mastermind?new=break&seed=a");
  await button(page, "Fill").click();
  await page.keyboard.type("\npwrg\npwrg\ncbmp\n!");
  await expect(page.getByRole("region", { name: "What can be deduced" })).toContainText("Row 4");
  await expect(page.locator('[data-lit="true"]')).toHaveCount(4);
  await page.getByLabel("Guesses that cannot be the code").selectOption("refuse");
  await button(page, "Fill").click();
  await button(page, "Guess").click();
  await expect(status(page)).toContainText("Hard mode. RGBY cannot be the code");
  await page.keyboard.type("uy");
  await button(page, "Retry row 3").click();
  await expect(status(page)).toContainText("Make guess 3 of 10.Practice");
});

test("the calendar opens an earlier day's daily", async ({ page }) => {
  await page.goto("/");
  await button(page, "Calendar").first().click();
  await button(page, "Earlier month").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: /-15: not played/ }).click();
  await expect(page.getByText(/The daily of .*-15, outside your streak/)).toBeVisible();
});

test("giving up asks first, and is not a win", async ({ page }) => {
  await openGame(page);
  await button(page, "Give up").click();
  await button(page, "Play on").click();
  await page.keyboard.type("u\n");
  await expect(status(page)).toContainText(/You gave up\.The code was \w{4}/);
});

test("how to play has a worked example", async ({ page }) => {
  await openGame(page);
  await page.keyboard.type("?");
  await expect(page.getByRole("dialog")).toContainText("The answer is written 1B2W");
  await expectAccessible(page);
});
