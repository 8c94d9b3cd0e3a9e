import { test as base, expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { needProgram } from "./programs.ts";
import { rig } from "./tables/rig.ts";

const test = base.extend({ rig });

/** Firefox is to reach nothing but the site, which it is given by address. */
const NO_BACKGROUND_NETWORK = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  "app.normandy.enabled": false,
};

// Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi.
test("in Firefox, each game takes a move, answers from its worker, and is saved", async ({
  rig,
}) => {
  const executablePath = needProgram("firefox-esr", "firefox");
  const { url } = await rig.site();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: NO_BACKGROUND_NETWORK,
  });
  rig.onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  const texts = (selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
  const status = () =>
    expect.poll(async () => (await texts('[role="status"][aria-label="Game"]')).join());
  const count = (selector) => expect.poll(async () => (await texts(selector)).length);
  const press = (name) => page.locator(`button::-p-text(${name})`).click();

  await test.step("Mastermind", async () => {
    await page.goto(`${url}/mastermind?new&seed=web`);
    await status().toContain("Make guess 1");
    await page.keyboard.type("rgby");
    await press("Guess");
    await status().toContain("Make guess 2");
    await press("Hint");
    await status().toMatch(/\b[RGBYPWCM]{4}\b/);
    await page.reload();
    await status().toContain("Make guess 2");
  });

  await test.step("Minesweeper", async () => {
    const first = '[aria-rowindex="5"] > [aria-colindex="5"]';
    const opened = `${first}:not([aria-label^="hidden"])`;
    await page.goto(`${url}/minesweeper?new=beginner&seed=offline`);
    await status().toContain("Reveal any cell");
    await count(opened).toBe(0);
    await page.locator(first).click();
    await count(opened).toBe(1);
    await press("Odds");
    await count("[data-percent]").toBeGreaterThan(0);
    await page.reload();
    await count(opened).toBe(1);
  });

  await test.step("Okey", async () => {
    await page.goto(`${url}/okey?new=guide`);
    await count('[data-spot^="slot-"][data-tile]').toBe(15);
    await page.locator('[data-tile="Y1"]').click();
    await press("Discard");
    await status().toContain("Bot 3 discarded");
    await page.reload();
    await count('[data-spot^="slot-"][data-tile]').toBe(14);
  });
  expect(errors).toEqual([]);
});
