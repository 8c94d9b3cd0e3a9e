import { button, doubleTap, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";
import { cell, openBoard } from "./board.ts";

const why = (page) => page.getByRole("region", { name: "Why" });

test.describe("by touch", () => {
  test.use(PHONE);

  test("a linked position is asked about and drawn on, and survives a reload", async ({ page }) => {
    await page.goto("/minesweeper/analyse#3x3x3/HHH/HHH/121");
    await expect(why(page).getByText("This is a 1-2-1")).toBeInViewport();
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/surely safe/);
    await expectAccessible(page);
    await cell(page, 0, 0).tap();
    await expect(why(page)).toContainText("its chance of a mine is 33%");

    await button(page, "Draw: 4").tap();
    await cell(page, 2, 0).tap();
    await expect(why(page)).toContainText("the 4 at row 2, column 0 touches 2 hidden cells");
    await expect(page).toHaveURL(/#3x3x3\/HHH\/HHH\/421$/);
    await page.reload();
    await expect(status(page)).toContainText("cannot be analysed");
    await page.goto("/");
    await page.getByRole("link", { name: "Analyse a position" }).tap();
    await expect(cell(page, 2, 0)).toHaveAccessibleName(/^4, marked/);
  });

  test("a double tap is no miss, and a real miss shows the reason", async ({ page }) => {
    await page.goto("/minesweeper/drill?name=1-2-1&seed=a");
    await doubleTap(page, button(page, "Start"));
    await expect(status(page)).toContainText("Open the 3 safe cells.");
    await cell(page, 1, 4).tap();
    await doubleTap(page, cell(page, 3, 4));
    await cell(page, 4, 4).tap();
    await expect(page.getByRole("heading", { name: "Position 2 of 5" })).toBeVisible();
    await cell(page, 0, 0).tap();
    await expect(status(page)).toContainText("A miss: (0, 0) could be a mine.");
    await expect(why(page).getByText("This is a 1-2-1")).toBeInViewport();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Analyse this position" }).tap();
    await expect(status(page)).toContainText("3 cells are proved safe");
  });
});

test("a position is pasted, resized and typed on, and a bad one loses nothing", async ({
  page,
}) => {
  await page.goto("/minesweeper/analyse#1x%/nonsense");
  await expect(status(page)).toContainText(/9 cells are proved safe.*"x"|"%"|"n"/s);
  const paste = async (text) => {
    await page.getByRole("textbox", { name: "Paste a position" }).fill(text);
    await button(page, "Analyse").click();
  };
  await paste(". . .\n. . .\n1 2 1");
  await expect(status(page)).toContainText("How many mines");
  await page.getByRole("spinbutton", { name: "Mines on the board" }).fill("3");
  await expect(status(page)).toContainText("1 cell is proved safe");
  await paste("12\n123");
  await expect(page.getByRole("alert").filter({ hasText: "3 cells" })).toBeVisible();
  await page.getByRole("spinbutton", { name: "Width" }).fill("4");
  await button(page, "Resize").click();
  await expect(page.getByRole("gridcell")).toHaveCount(12);

  for (const key of "jjll21") await page.keyboard.press(key);
  await expect(why(page)).toContainText("This is a 1-2-2-1");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "2x2x1\n1.\n..");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(why(page)).toContainText("The best guess is");
  await page.keyboard.press("z");
  await expect(page.getByRole("gridcell")).toHaveCount(12);
});

test("a round goes on after a reload, and sets a best time", async ({ page, context }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Drills" }).click();
  await page.getByRole("link", { name: "The mine count" }).click();
  await button(page, "Start").click();
  const solver = await context.newPage();
  for (let at = 1; at <= 5; at++) {
    await expect(page.getByRole("heading", { name: `Position ${at} of 5` })).toBeVisible();
    await expect(page.getByRole("gridcell")).toHaveCount(42);
    const faces = await page
      .getByRole("gridcell")
      .evaluateAll((all) => all.map((one) => one.dataset.face));
    const text = faces.map((face) => face[0].toUpperCase()).join("");
    const mines = Number.parseInt(
      await page
        .getByText(/mines? left/)
        .locator("..")
        .innerText(),
      10,
    );
    await solver.goto(
      `/minesweeper/analyse#7x6x${mines + text.split("F").length - 1}/${text.match(/.{7}/g).join("/")}`,
    );
    await solver.reload();
    await expect(status(solver)).toContainText("proved safe");
    const odds = await solver
      .getByRole("gridcell")
      .evaluateAll((all) => all.map((one) => one.dataset.percent));
    if (at === 3) {
      await page.reload();
      await button(page, "Go on").click();
    }
    for (const [index, percent] of odds.entries()) {
      if (percent === "0") await page.getByRole("gridcell").nth(index).click();
    }
  }
  await expect(status(page)).toContainText(/5 of 5 solved.*first best time/);
  await page.getByRole("link", { name: "Drills" }).click();
  await expect(page.getByText(/^Best [\d.]+ s$/)).toBeVisible();
});

test("a needless guess of one's own game becomes a drill", async ({ page }) => {
  await page.goto("/minesweeper/drill?name=missed");
  await expect(page.getByText("Finish a game of Minesweeper first")).toBeVisible();
  await openBoard(page);
  await cell(page, 0, 0).click();
  await cell(page, 1, 3).click();
  await expect(status(page)).toContainText("You hit a mine");
  await page.goto("/minesweeper/drill?name=missed");
  await button(page, "Start").click();
  await expect(status(page)).toContainText("You guessed at (1, 3)");
  await cell(page, 0, 3).click();
  await expect(status(page)).toContainText("put right");
});
