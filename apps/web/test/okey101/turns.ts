import type { Page } from "@playwright/test";
import { button, expect } from "../fixtures.ts";
import { fileOf, importFile, meldGame } from "../history/record.ts";
import { result } from "../okey/turns.ts";

export async function open(page: Page, query: string) {
  await page.goto(`/okey101?${query}`);
  await expect(button(page, "Scores")).toBeVisible();
  await page.keyboard.type("bb");
  await expect(button(page, "Bots: instant")).toBeVisible();
}

/** Goes on with a hand from the point that bots reach in so many moves. */
async function openAt(page: Page, seed: string, moves: number) {
  await importFile(page, await fileOf([meldGame(seed, moves)], "open"));
  await page.getByText("Imported").waitFor();
  await open(page, `id=${seed}`);
}

/**
 * The okey is K3. The rack sorts into B6 B7 B8 B9, R4 B4 K4, R5 Y5 K5 and four 12s, worth 105. Of
 * the table's 11 melds, 0 is R6 R7 R8, 1 is Y8 to Y11, 6 is R3 Y3 F, and 8 is R10 R11 and the okey.
 */
export const openReadyRack = (page: Page) => openAt(page, "table-68", 30);

/** The rack has 22 tiles, and the table 60 in 15 melds. */
export const openFullTable = (page: Page) => openAt(page, "table-47", 37);

export const tiles = (page: Page) => page.locator("[data-tile]");
export const melds = (page: Page) => page.locator("[data-meld]");
export const meld = (page: Page, index: number) => melds(page).nth(index).getByRole("button");
export const worth = (page: Page) => page.getByRole("status", { name: "Worth of the rack" });
export const advised = (page: Page) => page.locator("[data-advised] > button");

/** Waits for the viewer's turn, draws, and throws the tile at the cursor. False if the hand ended. */
export async function playTurn(page: Page) {
  const [draw, discard] = [button(page, "Draw"), button(page, /^Discard (?!here)/)];
  const sure = button(page, "Yes, discard it");
  await expect(draw.or(discard).or(result(page))).toBeVisible();
  if (await result(page).isVisible()) return false;
  if (await draw.isVisible()) await draw.click();
  await discard.click();
  await expect(discard).toBeHidden();
  if (await sure.isVisible()) await sure.click();
  await expect(discard.or(sure)).toBeHidden();
  return true;
}
