import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";
import { cell, expectCell, importFile, openBoard, openDialog, stored } from "./board.ts";

const move = (page: Page) => page.getByRole("status", { name: "Move" });
const review = (page: Page) => page.getByRole("region", { name: "Review" });

/** Opens the left side, and then steps on the mine that the numbers point to. */
async function loseAndReview(page: Page) {
  await openBoard(page);
  await cell(page, 0, 0).click();
  await cell(page, 0, 3).click();
  await cell(page, 1, 3).click();
  await button(page, "Review").click();
  await expect(move(page)).toContainText("One guess, and it was needless");
}

test("a finished game leads to its review, which lights the deduction that was missed", async ({
  page,
}) => {
  await loseAndReview(page);
  await expect(review(page)).toContainText(/Guesses\s*1\s*Needless\s*1\s*Survival\s*0%/);
  await review(page)
    .getByRole("button", { name: /Needless guess/ })
    .click();
  await expect(move(page)).toContainText(
    "Next: A needless guess at row 1, column 3: surely a mine",
  );
  await expectCell(page, 1, 3, "hidden, a mine by the hint");
  await expect(page.getByRole("gridcell", { name: /safe by the hint/ }).first()).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "1 of 3");
  await button(page, "Play").click();
  await expect(move(page)).toContainText("Hit a mine");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Play from here takes back the last move, in a practice game, which a reload keeps", async ({
    page,
  }) => {
    await loseAndReview(page);
    await button(page, "To the end").click();
    await expectAccessible(page);
    await button(page, "Play from here").click();
    await expect(status(page)).toContainText("safe cells to go");
    await page.reload();
    await expectCell(page, 0, 3, "1");
    await expectCell(page, 1, 3, "hidden");
    const open = await stored(page, "open");
    expect(open.filter(({ moves }) => moves.length > 0)).toMatchObject([
      { meta: { help: ["known-board"] } },
    ]);
  });
});

test("a file's replay shows the cursor where it was, and its player's name as text", async ({
  page,
}) => {
  const rawvf = [
    ...["RawVF_Version: Rev6", "Player: <b>Tester</b>", "Width: 4", "Height: 2", "Mines: 1"],
    ...[
      "Board:",
      "000*",
      "0000",
      "Events:",
      "0.00 start",
      "0.00 lc 1 1 (8 8)",
      "0.00 lr 1 1 (8 8)",
    ],
    ...["1.50 mv 3 1 (40 8)", "2.00 lc 4 2 (56 24)", "2.00 lr 4 2 (56 24)", "won"],
  ].join("\n");
  await openDialog(page);
  await importFile(page, [...Buffer.from(rawvf)]);
  await expect(page.getByText("<b>Tester</b>")).toBeVisible();
  await review(page)
    .getByRole("button", { name: /Forced guess/ })
    .click();
  await expect(page.locator("polyline").first()).toHaveAttribute("points", "0.5,0.5 2.5,0.5");
  await page.keyboard.press("z");
  await cell(page, 1, 3).click();
  await expect(status(page)).toContainText("with a known board");
});
