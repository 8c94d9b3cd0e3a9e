import type { Page } from "@playwright/test";
import { expect, status, test } from "./fixtures.ts";
import { openGame } from "./mastermind/board.ts";
import { shelf } from "./shelf.ts";

async function guess(page: Page, code: string) {
  await page.keyboard.type(`${code}\n`);
  await expect.poll(async () => (await shelf(page, "mastermind/open")).join()).toContain(code);
}

test("a damaged save is reported and set aside", async ({ page }) => {
  await openGame(page);
  await guess(page, "RGBY");
  await shelf(page, "mastermind/open", '{"format":1,"id');
  await page.reload();
  await expect(page.getByText("A saved game is damaged")).toBeVisible();
  await expect(status(page)).toContainText("Make guess 1");
  expect(await shelf(page, "mastermind/damaged")).toEqual(['{"format":1,"id']);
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
