import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";
import { cell, centreOf, expectCell, openBoard } from "./board.ts";

test.use(PHONE);

/** Real touches, which the browser may take for scrolling. */
async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (
    type: "touchStart" | "touchMove" | "touchEnd",
    ...touchPoints: { x: number; y: number }[]
  ) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

const held = (page: Page) => expect(page.getByRole("grid")).toHaveAttribute("data-marking", "true");

test("a long press flags and never sets off a mine, and flag mode makes taps flag", async ({
  page,
}) => {
  await openBoard(page);
  const touch = await fingers(page);
  async function hold(row: number, column: number) {
    await touch("touchStart", await centreOf(page, row, column));
    await held(page);
    await touch("touchEnd");
  }
  await cell(page, 0, 0).tap();
  await hold(1, 3);
  await expectCell(page, 1, 3, "flag");
  await hold(1, 3);
  await expectCell(page, 1, 3, "hidden");

  await button(page, "Flag mode").tap();
  await cell(page, 0, 3).tap();
  await expectCell(page, 0, 3, "flag");
  // With that wrong flag, a chord on this number would lose.
  await hold(1, 2);
  await hold(2, 5);
  await expectCell(page, 2, 5, "flag");
  await cell(page, 0, 3).tap();
  await cell(page, 1, 3).tap();
  for (const [row, column] of [
    [1, 2],
    [0, 3],
    [0, 4],
    [1, 4],
  ])
    await cell(page, row, column).tap();
  await expect(status(page)).toContainText("You won");
});

test("expert is swiped and pinched without a move being made", async ({ page }) => {
  await page.goto("/minesweeper?new=expert");
  const touch = await fingers(page);
  const grid = page.getByRole("grid");
  const { x, y } = await centreOf(page, 8, 15);
  const scrolled = () => grid.evaluate((element) => element.scrollLeft);

  await touch("touchStart", { x: x - 20, y }, { x: x + 20, y });
  for (const reach of [30, 40, 60])
    await touch("touchMove", { x: x - reach, y }, { x: x + reach, y });
  await touch("touchEnd");
  await expect.poll(async () => (await cell(page, 8, 15).boundingBox())?.width).toBeGreaterThan(40);

  const before = await scrolled();
  await touch("touchStart", { x, y });
  for (const by of [30, 60, 90]) await touch("touchMove", { x: x - by, y });
  await touch("touchEnd");
  await expect.poll(scrolled).toBeGreaterThan(before);
  await expect(status(page)).toContainText("Reveal any cell");
  await expect(button(page, "Flag mode")).toBeInViewport();
  await expectAccessible(page);
});

test("a finger that rests before it swipes plants no flag", async ({ page }) => {
  await page.goto("/minesweeper?new=expert");
  const touch = await fingers(page);
  const { x, y } = await centreOf(page, 8, 15);
  await touch("touchStart", { x, y });
  await held(page);
  for (const by of [30, 60, 90]) await touch("touchMove", { x: x - by, y });
  await touch("touchEnd");
  await expect(page.getByRole("grid")).toHaveAttribute("data-marking", "false");
  await expect(page.getByRole("main")).toContainText("99 mines left");
});

test("a touch that stops a gliding board makes no move, and the next tap does", async ({
  page,
}) => {
  await page.goto("/minesweeper?new=expert");
  const grid = page.getByRole("grid");
  const { x, y } = await centreOf(page, 8, 15);
  // A real fling may be over before a slow machine touches again, so its events are made by hand.
  await grid.evaluate(
    async (element, at) => {
      const finger = { pointerType: "touch", isPrimary: true, bubbles: true, ...at };
      const send = (type) => element.dispatchEvent(new PointerEvent(type, finger));
      const glide = () =>
        new Promise((moved) => {
          element.addEventListener("scroll", moved, { once: true });
          element.scrollBy(10, 0);
        });
      for (const type of ["pointerdown", "pointercancel"]) send(type);
      await glide();
      for (const type of ["pointerdown", "pointerup"]) send(type);
    },
    { clientX: x, clientY: y },
  );
  await button(page, "Flag mode").tap();
  await expect(async () => {
    await cell(page, 8, 15).tap();
    await expect(cell(page, 8, 15)).toHaveAccessibleName(/^flag/, { timeout: 2000 });
  }).toPass();
  await expect(status(page)).toContainText("Reveal any cell");
});
