import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { leaveAfterWrites, watchWrites } from "./writes.ts";

export { expect };

/** Skips without Chromium, and fails any test during which a page logs an error. */
export const test = base.extend<{ chromiumFound: null; quietConsole: null }>({
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(steadyTheHand);
        await context.addInitScript(watchWrites);
        context.on("page", leaveAfterWrites);
        return context;
      };
      await use(browser);
    },
    { scope: "worker" },
  ],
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

/** Tests press faster than people can mean to. Any key in between shows that a press is meant. */
function steadyTheHand() {
  function pressShift(event) {
    if (window.clumsy || !event.isTrusted) return;
    if (event.type === "pointerdown" || event.key === "Enter" || event.key === " ") {
      dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
    }
  }
  addEventListener("pointerdown", pressShift, true);
  addEventListener("keydown", pressShift, true);
}

/** Does it twice, a frame or two apart, with events dated 200 ms apart however slow the machine. */
async function twice(page: Page, act: (send, timestamp: number) => Promise<void>) {
  const session = await page.context().newCDPSession(page);
  const send = session.send.bind(session);
  const timestamp = Date.now() / 1000;
  await act(send, timestamp);
  await page.evaluate(() => {
    window.clumsy = true;
    return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
  await act(send, timestamp + 0.2);
  await page.evaluate(() => delete window.clumsy);
  await session.detach();
}

export async function doubleTap(page: Page, target: Locator) {
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  const spot = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  await twice(page, async (send, timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await send("Input.dispatchMouseEvent", { type, ...spot, timestamp });
    }
  });
}

export function doubleEnter(page: Page) {
  const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
  return twice(page, async (send, timestamp) => {
    await send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...key, timestamp });
    await send("Input.dispatchKeyEvent", { type: "keyUp", ...key, timestamp });
  });
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function status(page: Page) {
  return page.getByRole("status", { name: "Game" });
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

const require = createRequire(import.meta.url);
const AXE = require.resolve("axe-core/axe.min.js");
/** A theme changes only colours, so only these of axe's rules need to see each one. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function expectNoViolation(page: Page, colorScheme: "light" | "dark", runOnly?: string[]) {
  await page.emulateMedia({ colorScheme });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(readFileSync(AXE, "utf8"));
  const violations = await page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  }, runOnly);
  expect(violations).toEqual([]);
}

export async function expectReadableColours(page: Page) {
  await expectNoViolation(page, "light", COLOUR_RULES);
  await expectNoViolation(page, "dark", COLOUR_RULES);
}

/** In both themes: axe finds nothing, and nothing spills sideways. */
export async function expectAccessible(page: Page) {
  await expectNoViolation(page, "light");
  await expectNoViolation(page, "dark", COLOUR_RULES);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
}
