import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Skips without Chromium, and fails any test during which a page logs an error. */
export const test = base.extend<{ chromiumFound: null; quietConsole: null }>({
  chromiumFound: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
    async ({}, use) => {
      base.skip(process.env.PEGBOX_SITE === undefined, "Chromium was not found");
      await use(null);
    },
    { auto: true },
  ],
  baseURL: process.env.PEGBOX_SITE,
  quietConsole: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
      await use(null);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function status(page: Page) {
  return page.getByRole("status", { name: "Game" });
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

/** In both themes: axe finds nothing, and nothing spills sideways. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
}
