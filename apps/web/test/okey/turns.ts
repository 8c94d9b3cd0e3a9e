import type { Locator, Page } from "@playwright/test";
import { button, expect, status } from "../fixtures.ts";

export const tile = (page: Page, code: string) => page.locator(`[data-tile="${code}"]`).last();

export const slot = (page: Page, at: number) => page.locator(`[data-spot="slot-${at}"]`);

export const result = (page: Page) => page.getByRole("region", { name: "Result" });

/** The rack's tiles, with "." for each gap. */
export function rackOn(page: Page) {
  return page
    .locator('[data-spot^="slot-"]')
    .evaluateAll((slots) => slots.map((one) => one.getAttribute("data-tile") ?? "."));
}

export async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = (await to.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 6 });
  await page.mouse.up();
}

/**
 * Waits for the viewer's turn and plays it plainly: draw, then finish or throw the tile at the
 * cursor. Returns false if the hand ended instead.
 */
export async function playTurn(page: Page) {
  const [draw, discard] = [button(page, /^(Draw|Pass)$/), button(page, /^Discard (?!here)/)];
  const sure = button(page, "Yes, discard it");
  await expect(draw.or(discard).or(result(page))).toBeVisible();
  if (await draw.isVisible()) await draw.click();
  await expect(discard.or(result(page))).toBeVisible();
  if (await result(page).isVisible()) return false;
  const wins = (await status(page).textContent())?.includes("you can finish");
  await (wins ? button(page, "Finish") : discard).click();
  await expect(discard).toBeHidden();
  if (await sure.isVisible()) await sure.click();
  await expect(discard.or(sure)).toBeHidden();
  return true;
}
