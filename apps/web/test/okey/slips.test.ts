import type { Page } from "@playwright/test";
import { button, doubleEnter, doubleTap, expect, PHONE, status, test } from "../fixtures.ts";
import {
  offer,
  open,
  ownPile,
  playTurn,
  rackOn,
  rackSaved,
  result,
  slot,
  stored,
  tile,
} from "./turns.ts";

const tiles = (page: Page) => page.locator("[data-tile]");

const SLIPS = {
  tap: (page: Page, name) => doubleTap(page, button(page, name)),
  async Enter(page: Page, name) {
    await button(page, name).focus();
    await doubleEnter(page);
  },
};

async function reachGuidedWin(page: Page) {
  await open(page, "new=guide");
  for (const name of [
    "Sort",
    "Show twin",
    "Discard yellow 1",
    "Draw",
    "Discard blue 9",
    "Take red 12",
    "Discard black 5",
    /^Take (?!from)/,
  ]) {
    await button(page, name).click();
  }
}

test.use(PHONE);

for (const [kind, twice] of Object.entries(SLIPS)) {
  test(`a double ${kind} on each button of the guided hand acts once`, async ({ page }) => {
    await open(page, "new=guide");
    await twice(page, "Sort");
    await twice(page, "Show twin");
    await tile(page, "Y5").click();
    await twice(page, "Discard yellow 5");
    await twice(page, "Keep it");
    await expect(tiles(page)).toHaveCount(15);
    for (const [discard, get] of [
      ["Discard yellow 1", "Draw"],
      ["Discard blue 9", "Take red 12"],
      ["Discard black 5", /^Take (?!from)/],
    ]) {
      await twice(page, discard);
      await expect(offer(page)).toBeVisible();
      await expect(tiles(page)).toHaveCount(14);
      await twice(page, get);
      await expect(tiles(page)).toHaveCount(15);
    }
    await twice(page, "Finish");
    await expect(result(page)).toContainText("You won hand 1.");
    await twice(page, "Next hand");
    await expect(offer(page)).toBeVisible();
    await expect(tiles(page)).toHaveCount(14);
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test(`a double ${kind} at one screen shows no rack and throws no tile`, async ({ page }) => {
    await open(page, "new=two&seed=a");
    await twice(page, "Show my rack");
    await expect(tiles(page)).toHaveCount(15);
    await twice(page, /^Discard (?!here)/);
    await expect(status(page)).toContainText("Pass the screen to Player 2");
    await expect(tiles(page)).toHaveCount(0);
    await twice(page, "Show my rack");
    await expect(tiles(page)).toHaveCount(14);
  });

  test(`a finished match outlasts a reload, and a double ${kind} starts just one more`, async ({
    page,
  }) => {
    await open(page, "new=guide");
    await button(page, "New game").click();
    await page.getByLabel("2 players").check();
    await page.getByLabel("Starting points").fill("");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
      "Give a starting score from 1 to 99.",
    );
    await page.getByLabel("Starting points").fill("1");
    await twice(page, "Start");
    await expect(tiles(page)).toHaveCount(15);
    await page.goto("/okey?new&seed=a");
    for (;;) {
      while (await playTurn(page));
      if (!(await button(page, "Next hand").isVisible())) break;
      await button(page, "Next hand").click();
    }
    await expect.poll(() => stored(page, "finished")).toHaveLength(1);
    await page.reload();
    await expect(result(page)).toContainText(/(won|shared) the match/);
    await twice(page, "Play again");
    await expect(status(page)).toContainText("Your turn");
    await expect(tiles(page)).toHaveCount(15);
  });
}

test("a double tap on a tile, a pile, the stock or the indicator acts once", async ({ page }) => {
  await open(page, "new=guide");
  await button(page, "Sort").click();
  await doubleTap(page, button(page, /Indicator/));
  await doubleTap(page, tile(page, "Y1"));
  await expect(tile(page, "Y1")).toHaveAttribute("aria-pressed", "true");
  await doubleTap(page, ownPile(page));
  await expect(offer(page)).toBeVisible();
  await doubleTap(page, button(page, /^Stock/));
  await expect(status(page)).toContainText("You got blue 9");
  await button(page, "Discard blue 9").click();
  await doubleTap(page, offer(page));
  await expect(status(page)).toContainText("You got red 12");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Finish wins with another tile lifted, and the result outlasts a reload", async ({ page }) => {
  await reachGuidedWin(page);
  await tile(page, "B2").click();
  await button(page, "Finish").click();
  await expect.poll(() => stored(page, "screens")).toMatchObject([{ hand: 1 }]);
  await page.reload();
  await expect(result(page)).toContainText("You won hand 1.");
});

test("the rack's gaps outlast turning the phone and a reload", async ({ page }) => {
  const turn = async (width: number, height: number) => {
    await page.setViewportSize({ width, height });
    await expect.poll(() => rackOn(page)).toHaveLength(width < height ? 24 : 30);
  };
  await open(page, "new=guide");
  await turn(740, 360);
  await button(page, "Sort").click();
  await tile(page, "K5").click();
  await slot(page, 29).click();
  const arranged = await rackOn(page);
  await turn(360, 740);
  await rackSaved(page);
  await page.reload();
  await expect(tiles(page)).toHaveCount(15);
  await turn(740, 360);
  expect(await rackOn(page)).toEqual(arranged);
});
