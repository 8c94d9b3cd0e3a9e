import type { Page } from "@playwright/test";
import { collection } from "../collection.ts";
import { button, expect, status } from "../fixtures.ts";

/** 6×3, with mines at row 1, column 3 and at row 2, column 5. */
export const MBF = [6, 3, 0, 2, 3, 1, 5, 2];

export function cell(page: Page, row: number, column: number) {
  return page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`);
}

export async function expectCell(page: Page, row: number, column: number, name: string) {
  await expect(cell(page, row, column)).toHaveAccessibleName(
    `${name}, row ${row}, column ${column}`,
  );
}

export async function centreOf(page: Page, row: number, column: number) {
  const { x, y, width, height } = (await cell(page, row, column).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function openDialog(page: Page) {
  await page.goto("/minesweeper");
  await expect(page.getByRole("grid")).toBeVisible();
  await button(page, "New game").click();
}

export async function importFile(page: Page, bytes: number[]) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  const file = { name: "board.mbf", mimeType: "", buffer: Buffer.from(bytes) };
  await (await choosing).setFiles(file);
}

export async function openBoard(page: Page) {
  await openDialog(page);
  await importFile(page, MBF);
  await expect(page.getByRole("gridcell")).toHaveCount(18);
  await expect(status(page)).toContainText("Reveal any cell");
}

export async function startCustom(page: Page, width: number, height: number, mines: number | "") {
  for (const [name, value] of Object.entries({ Width: width, Height: height, Mines: mines })) {
    await page.getByRole("spinbutton", { name }).fill(`${value}`);
  }
  await button(page, "Start").click();
}

/** What is on one of Minesweeper's collections. */
export async function stored(page: Page, name: string) {
  return (await collection(page, `minesweeper/${name}`)).map((text) => JSON.parse(text));
}
