import type { Locator, Page } from "@playwright/test";
import { collection } from "../collection.ts";
import { button, expect, status } from "../fixtures.ts";

export async function open(page: Page, query: string) {
  await page.goto(`/okey?${query}`);
  await expect(button(page, "Scores")).toBeVisible();
  await page.keyboard.type("bb");
  await expect(button(page, "Bots: instant")).toBeVisible();
}

export const ownPile = (page: Page) => page.locator('[data-spot="pile-0"]');
export const offer = (page: Page) => button(page, /^Take from the pile/);

export const tile = (page: Page, code: string) => page.locator(`[data-tile="${code}"]`).last();

export const slot = (page: Page, at: number) => page.locator(`[data-spot="slot-${at}"]`);

export const result = (page: Page) => page.getByRole("region", { name: "Result" });

/** The rack's tiles, with "." for each gap. */
export function rackOn(page: Page) {
  return page
    .locator('[data-spot^="slot-"]')
    .evaluateAll((slots) => slots.map((one) => one.getAttribute("data-tile") ?? "."));
}

export async function stored(page: Page, name: string) {
  return (await collection(page, `okey/${name}`)).map((text) => JSON.parse(text));
}

/** Waits until the first seat's rack is stored as it is shown. */
export async function rackSaved(page: Page) {
  const rack = (await rackOn(page)).map((code) => (code === "." ? null : code));
  await expect.poll(() => stored(page, "screens")).toMatchObject([{ racks: { 0: rack } }]);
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
