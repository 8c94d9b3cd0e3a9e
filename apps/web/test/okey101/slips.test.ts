import type { Page } from "@playwright/test";
import { collection } from "../collection.ts";
import { button, doubleEnter, doubleTap, expect, PHONE, status, test } from "../fixtures.ts";
import { offer, ownPile, rackOn, result, tile } from "../okey/turns.ts";
import { meld, melds, openReadyRack, playTurn, tiles } from "./turns.ts";

const SLIPS = {
  tap: (page: Page, name) => doubleTap(page, button(page, name)),
  async Enter(page: Page, name) {
    await button(page, name).focus();
    await doubleEnter(page);
  },
};

test.use(PHONE);

for (const [kind, twice] of Object.entries(SLIPS)) {
  test(`a double ${kind} on each button of a turn acts once`, async ({ page }) => {
    await openReadyRack(page);
    await twice(page, "Sort");
    await twice(page, "Open");
    await expect(tiles(page)).toHaveCount(8);
    await tile(page, "Y7").click();
    await twice(page, "Add yellow 7");
    await expect(tiles(page)).toHaveCount(7);
    await twice(page, "Undo");
    await expect(tiles(page)).toHaveCount(8);
    await tile(page, "Y7").click();
    await twice(page, "Discard yellow 7");
    await expect(status(page)).toContainText("is fined 101");
    await twice(page, "Keep it");
    await expect(tiles(page)).toHaveCount(8);
    await tile(page, "Y2").click();
    await twice(page, "Discard yellow 2");
    await expect(offer(page)).toBeVisible();
    await twice(page, "Draw");
    await expect(tiles(page)).toHaveCount(8);
    await expect(page.getByRole("dialog")).toBeHidden();
  });
}

test("a double tap on a meld or a pile acts once", async ({ page }) => {
  await openReadyRack(page);
  await page.keyboard.type("so");
  await tile(page, "R12").click();
  await doubleTap(page, meld(page, 8));
  await expect(meld(page, 8)).toHaveAccessibleName(/red 10, red 11, red 12\. /);
  await tile(page, "Y2").click();
  await doubleTap(page, ownPile(page));
  await doubleTap(page, offer(page));
  await expect(tiles(page)).toHaveCount(8);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a reload keeps a half-made turn, which can still be taken back", async ({ page }) => {
  await openReadyRack(page);
  await page.keyboard.type("so");
  await page.keyboard.type("y7a");
  await expect(tiles(page)).toHaveCount(7);
  const rack = await rackOn(page);
  await expect.poll(async () => `${await collection(page, "okey101/screens")}`).toContain('"add"');
  await page.reload();
  await expect.poll(() => rackOn(page)).toEqual(rack);
  await expect(melds(page)).toHaveCount(15);
  await page.keyboard.type("zz");
  await expect(tiles(page)).toHaveCount(22);
  await expect(melds(page)).toHaveCount(11);
});

test("a finished match outlasts a reload, and a double tap starts one more", async ({ page }) => {
  await openReadyRack(page);
  while (await playTurn(page));
  await expect.poll(() => collection(page, "okey101/finished")).toHaveLength(1);
  await page.reload();
  await expect(result(page)).toContainText(/(won|shared) the match/);
  await doubleTap(page, button(page, "Play again"));
  await expect(tiles(page)).toHaveCount(22);
});
