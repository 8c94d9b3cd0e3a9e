import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, status, test } from "../fixtures.ts";
import {
  cell,
  centreOf,
  expectCell,
  importFile,
  MBF,
  openBoard,
  openDialog,
  startCustom,
} from "./board.ts";

test("by mouse: reveal on release, flags, chords, a win and an export", async ({ page }) => {
  await openBoard(page);
  await cell(page, 1, 3).hover();
  await page.mouse.down();
  await expectCell(page, 1, 3, "hidden");
  await cell(page, 0, 0).hover();
  await page.mouse.up();
  await expect(status(page)).toContainText("Opened 9 cells from row 0, column 0");

  // Both buttons on a hidden cell are a chord that does nothing, whichever is let go last.
  for (const [row, column] of [
    [1, 3],
    [1, 2],
  ]) {
    await cell(page, row, column).hover();
    await page.mouse.down();
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await page.mouse.up();
    if (column === 3) await cell(page, 1, 3).click({ button: "right" });
  }
  await expectCell(page, 2, 3, "1");
  await cell(page, 0, 3).click({ button: "middle" });
  await cell(page, 0, 4).click();
  await cell(page, 2, 4).click();
  await expect(status(page)).toContainText("You won in");
  await expect(page.getByRole("main")).toContainText(/3BV5.*Clicks7Efficiency71%/);
  await expectAccessible(page);

  const downloading = page.waitForEvent("download");
  await button(page, "Export").click();
  expect([...readFileSync(await (await downloading).path())]).toEqual(MBF);
});

test("by keyboard: one tab stop, help, a pause, a reload, a loss and a retry", async ({ page }) => {
  await openBoard(page);
  await button(page, "Restart").focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("grid")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Flag mode")).toBeFocused();
  await page.keyboard.type("HK lllf");
  await expect(status(page)).toContainText("Flagged row 0, column 3. 1 mine left.");
  await expect(page.getByRole("grid")).toBeFocused();
  await expect(page.getByRole("grid")).toHaveAttribute(
    "aria-activedescendant",
    (await cell(page, 0, 3).getAttribute("id"))!,
  );
  await page.keyboard.type("i");
  await expectCell(page, 0, 3, "flag, surely safe");
  await page.keyboard.type("t");
  await expect(page.getByRole("gridcell", { name: "used by the hint" }).first()).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type("p");
  await expect(page.locator("[role=gridcell]")).toHaveCount(0);
  await expectAccessible(page);

  await page.reload();
  await button(page, "Play on").click();
  await expectCell(page, 0, 3, "flag, surely safe");
  await page.keyboard.type("j ");
  await expect(status(page)).toContainText(/1 flag was wrong.*There was a safe move/);
  await expect(cell(page, 2, 5)).toHaveAccessibleName(/^mine/);
  await expectAccessible(page);
  await page.keyboard.type("s");
  await expect(status(page)).toContainText("Reveal any cell");
  await page.keyboard.type(" ");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/^exploded mine/);
});

test("bad boards are refused with the cause, and a no-guess one plays itself out", async ({
  page,
}) => {
  await openDialog(page);
  const dialog = page.getByRole("dialog");
  await page.getByRole("spinbutton", { name: "Width" }).fill("");
  await expect(dialog).toContainText("Give a width from 2 to 1,000.");
  await startCustom(page, 5, 5, 99);
  await expect(dialog).toContainText("room for at most 24 mines");
  await importFile(page, MBF.slice(0, -1));
  await expect(dialog).toContainText("cut off");
  await page.getByLabel("No guessing").check();
  await startCustom(page, 2, 2, 1);
  await expect(dialog.getByRole("alert").last()).toContainText("no-guess");
  await expectAccessible(page);
  await startCustom(page, 8, 8, "");
  await expect(page.getByRole("main")).toContainText("8×8 · 6 mines · no guessing");
  await expect(page.getByRole("gridcell", { name: "the start" })).toBeVisible();
  await button(page, "Autoplay").click();
  await expect(status(page)).toContainText(/You won in [\d.]+ s, with autoplay/);
  await page.keyboard.type("r");
  await expect(status(page)).toContainText("Begin at the marked cell");
});

test("the largest board draws only what is in view, and pans and zooms", async ({ page }) => {
  await openDialog(page);
  await startCustom(page, 1000, 1000, 200_000);
  await cell(page, 500, 500).click();
  await expectCell(page, 500, 500, "empty");
  expect(await page.locator("[role=gridcell]").count()).toBeLessThan(3000);

  const before = await centreOf(page, 500, 500);
  await button(page, "Zoom in").click();
  await expect(cell(page, 500, 500)).toHaveCSS("width", "29px");
  const after = await centreOf(page, 500, 500);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(5);

  await page.keyboard.press("End");
  await expect(cell(page, 500, 999)).toBeInViewport();
  await page.getByRole("grid").hover();
  await page.mouse.wheel(0, 100_000);
  await cell(page, 999, 999).click({ button: "right" });
  await expectCell(page, 999, 999, "flag");
});

test("a board is imported as `generate` prints it", async ({ page }) => {
  await openDialog(page);
  await importFile(page, [...Buffer.from("..*..\r\n*....\r\n")]);
  await expect(page.getByRole("gridcell")).toHaveCount(10);
});
