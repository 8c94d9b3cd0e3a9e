import type { Page } from "@playwright/test";
import { button, expect, status, test } from "../fixtures.ts";
import { cell, expectCell, openBoard, stored } from "./board.ts";

const timer = (page: Page) => page.getByRole("timer", { name: "Time" });

/** Puts the page's date in the test's hands. Its timers run as ever. */
async function stopTime(page: Page) {
  let now = Date.now();
  await page.clock.setFixedTime(now);
  return (seconds: number) => {
    now += seconds * 1000;
    return page.clock.setFixedTime(now);
  };
}

test("a reload keeps the time and a pause, and Help stops the timer", async ({ page }) => {
  const pass = await stopTime(page);
  await openBoard(page);
  await cell(page, 0, 0).click();
  await pass(15);
  await expect.poll(() => stored(page, "screens")).toMatchObject([{ played: 15_000 }]);
  await page.reload();
  await expect(timer(page)).toHaveText("0:15");
  await pass(1);
  await expect(timer(page)).toHaveText("0:16");

  await button(page, "How to play").click();
  await expect(page.locator("[role=gridcell]")).toHaveCount(0);
  await pass(60);
  await button(page, "Close").click();
  await button(page, "Pause").click();
  await expect.poll(() => stored(page, "screens")).toMatchObject([{ paused: true }]);
  await pass(60);
  await page.reload();
  await expect(status(page)).toContainText("Paused.");
  await expect(timer(page)).toHaveText("0:16");
});

test("a reload keeps a daily's time", async ({ page }) => {
  const pass = await stopTime(page);
  await page.goto("/minesweeper?daily");
  await page.getByRole("gridcell", { name: "the start" }).click();
  await pass(15);
  await button(page, "Pause").click();
  await expect.poll(() => stored(page, "screens")).toMatchObject([{ paused: true }]);
  await page.reload();
  await expect(status(page)).toContainText("Paused.");
  await expect(timer(page)).toHaveText("0:15");
});

test("a reload keeps an imported board with no move, flag mode, the zoom and the result", async ({
  page,
}) => {
  await openBoard(page);
  await page.keyboard.type("x-");
  await expect(cell(page, 0, 0)).toHaveCSS("width", "43px");
  const tools = { flagMode: true, zoom: { board: "6×3" } };
  await expect.poll(() => stored(page, "screens")).toMatchObject([{ tools }]);
  await page.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(18);
  await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "true");
  await expect(cell(page, 0, 0)).toHaveCSS("width", "43px");

  await page.keyboard.type(" ");
  await expect.poll(() => stored(page, "finished")).toHaveLength(1);
  await page.reload();
  await expect(status(page)).toContainText("You hit a mine");
  await expectCell(page, 1, 3, "exploded mine");
  await button(page, "Same board").click();
  await expect(status(page)).toContainText("Reveal any cell");
  await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "true");
});
