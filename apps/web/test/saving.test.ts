import type { Page } from "@playwright/test";
import { collection } from "./collection.ts";
import { button, doubleEnter, doubleTap, expect, status, test } from "./fixtures.ts";
import { openGame } from "./mastermind/board.ts";

async function guess(page: Page, code: string) {
  await page.keyboard.type(`${code}\n`);
  await expect.poll(async () => (await collection(page, "mastermind/open")).join()).toContain(code);
}

test("a damaged save is reported and set aside", async ({ page }) => {
  await openGame(page);
  await guess(page, "RGBY");
  await collection(page, "mastermind/open", '{"format":1,"id');
  await page.reload();
  await expect(page.getByText("A saved game is damaged")).toBeVisible();
  await expect(status(page)).toContainText("Make guess 1");
  expect(await collection(page, "mastermind/damaged")).toEqual(['{"format":1,"id']);
});

test("with storage blocked, play goes on under a warning", async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    IDBFactory.prototype.open = deny;
    Object.defineProperty(window, "sessionStorage", { get: deny });
  });
  await openGame(page);
  await expect(page.getByText("This game is not being saved")).toBeVisible();
  await page.keyboard.type("rgby\n");
  await expect(status(page)).toContainText("Make guess 2");
});

test("two tabs that go on from one save each keep their own game", async ({ page, context }) => {
  await openGame(page);
  await guess(page, "RGBY");
  const other = await context.newPage();
  await other.goto("/mastermind");
  await expect(status(other)).toContainText("Make guess 2");
  await guess(page, "PWCM");
  await guess(other, "MCWP");
  await expect(other.getByText("went on in another window")).toBeVisible();
  await Promise.all([page.reload(), other.reload()]);
  await expect(status(page)).toContainText("Row 2: pink, white, cyan, magenta");
  await expect(status(other)).toContainText("Row 2: magenta, cyan, white, pink");
});

test("a reload shows a finished game's result, and a link starts the next", async ({ page }) => {
  await openGame(page);
  await guess(page, "RGBY");
  for (let row = 2; row <= 10; row++) {
    await expect(status(page)).toContainText(`Row ${row - 1}:`);
    await page.keyboard.type("rgby\n");
  }
  await expect.poll(() => collection(page, "mastermind/finished")).toHaveLength(1);
  const result = await status(page).getByRole("paragraph").nth(1).textContent();
  await page.reload();
  await expect(status(page)).toContainText(result!);
  await page.goto("/");
  await page.getByRole("link", { name: "Play Mastermind" }).click();
  await expect(status(page)).toContainText("Make guess 1");
});

test("an untouched board makes way for the next", async ({ page }) => {
  for (const seed of ["a", "b", "c"]) {
    await page.goto(`/minesweeper?new&seed=${seed}`);
    await expect
      .poll(() => collection(page, "minesweeper/open"))
      .toEqual([expect.stringContaining(`"seed":"${seed}"`)]);
  }
  expect(JSON.parse((await collection(page, "minesweeper/open"))[0]).meta.seeded).toBe(true);
});

test("the end of a game asks the browser to keep what is stored", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.asked = true);
  });
  await page.goto("/mastermind?new=watch");
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});

test("the menu opens once for a double press, and needs no popover", async ({ page }) => {
  await page.addInitScript(() => {
    delete HTMLElement.prototype.showPopover;
    delete HTMLElement.prototype.hidePopover;
  });
  await openGame(page);
  const menu = page.getByRole("navigation", { name: "Pegbox" });
  await doubleTap(page, button(page, "Menu"));
  await expect(menu).toBeVisible();
  await page.mouse.click(5, 400);
  await expect(menu).toBeHidden();
  await button(page, "Menu").focus();
  await doubleEnter(page);
  await menu.getByRole("link", { name: "Dailies" }).click();
  await expect(page).toHaveURL(/#dailies/);
});
