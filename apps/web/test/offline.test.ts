import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { button, expect, status, test } from "./fixtures.ts";
import { startSite } from "./site.ts";
import { CURRENT, NEXT, released, startChangingSite } from "./versions.ts";

test.use({ serviceWorkers: "allow" });

async function untilKept(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

function cacheNames(page: Page) {
  return page.evaluate(() => caches.keys());
}

async function follow(page: Page, name: string) {
  await page.getByRole("link", { name: "Pegbox home" }).click();
  await page.getByRole("main").getByRole("link", { name, exact: true }).first().click();
}

async function expectMastermindHint(page: Page) {
  await page.keyboard.type("rgby\n");
  await expect(status(page)).toContainText("Make guess 2");
  await button(page, "Hint").click();
  // Reasons come first, if this code's first row gives any.
  const suggest = button(page, "Suggest");
  const suggestion = status(page).getByText(/\b[RGBYPWCM]{4}\b/);
  await expect(suggest.or(suggestion)).toBeVisible();
  if (await suggest.isVisible()) await suggest.click();
  await expect(suggestion).toBeVisible();
}

test("after one visit, every game and solver works with the server stopped", async ({ page }) => {
  const home = mkdtempSync(join(tmpdir(), "pegbox-offline-"));
  const site = await startSite(home);
  try {
    await page.goto(`${site.url}/okey`);
    await untilKept(page);
    await page.evaluate(() => fetch("/api/health"));
  } finally {
    await site.stop();
    rmSync(home, { recursive: true, force: true });
  }
  // What the browser's own cache holds must not stand in for ours.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  await follow(page, "Play Mastermind");
  await expect(status(page)).toContainText("Make guess 1");
  await expectMastermindHint(page);

  await follow(page, "Watch");
  await expect(status(page)).toContainText("broke");

  await page.goto(`${site.url}/minesweeper?new=beginner&seed=offline`);
  await expect(page.getByRole("grid")).toBeVisible();
  await page.keyboard.press(" ");
  await button(page, "Odds").click();
  await expect(page.locator("[data-percent]").first()).toBeVisible();

  await follow(page, "Play Okey");
  await button(page, "Hint").click();
  await expect(page.locator("[data-advised]").first()).toBeVisible();

  await page.goto(`${site.url}/challenge`);
  await page.getByLabel("Your code").fill("mcwp");
  await button(page, "Make the link").click();
  await page.goto((await page.getByRole("figure").textContent())!);
  await expect(status(page)).toContainText("Make guess 1");
  await page.keyboard.type("mcwp\n");
  await expect(button(page, "Play again")).toBeVisible();

  await follow(page, "Your games");
  await page.getByRole("link", { name: /Broken in 1 guess/ }).click();
  await button(page, "To the end").click();
  await expect(page.getByRole("status", { name: "Move" })).toContainText("Codes left");

  await follow(page, "Play today’s minefield");
  await expect(status(page)).toContainText("Begin at the marked cell");

  await page.goto(`${site.url}/stats`);
  await expect(page.getByRole("region", { name: "Mastermind" })).toContainText(
    "1 game with help (1 won)",
  );
  await page.goto(`${site.url}/settings`);
  await button(page, "Export everything").click();
  await expect(page.getByText("Exported")).toBeVisible();

  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  expect(kept).toContain("/mastermind/solver");
  expect(kept.filter((path) => /^\/(api|table)\//.test(path))).toEqual([]);
});

test("an update leaves an open game its own files, and takes over later", async ({
  page,
  context,
  baseURL,
}) => {
  const site = await startChangingSite(baseURL!, CURRENT);
  try {
    await page.goto(`${site.url}/minesweeper?new=beginner&seed=update`);
    await untilKept(page);
    await page.keyboard.press(" ");
    const [first] = await cacheNames(page);

    site.update(NEXT);
    await page.evaluate(async () => {
      const { serviceWorker } = navigator;
      const changed = new Promise((done) =>
        serviceWorker.addEventListener("controllerchange", done),
      );
      await (await serviceWorker.ready).update();
      await changed;
      document.body.dataset.neverReloaded = "yes";
    });
    const other = await context.newPage();
    await other.goto(`${site.url}/mastermind`);
    await expect(status(other)).toContainText("Make guess 1");
    expect(await cacheNames(other)).toEqual([first, "pegbox-second"]);

    // The solver's worker has not been loaded yet, and the server no longer has it.
    expect(page.workers()).toEqual([]);
    await page.bringToFront();
    await button(page, "Odds").click();
    await expect(page.locator("[data-percent]").first()).toBeVisible();
    await expect(page.locator("body")).toHaveAttribute("data-never-reloaded", "yes");

    await page.close();
    await expect(async () => {
      await other.reload();
      expect(await cacheNames(other)).toEqual(["pegbox-second"]);
    }).toPass();
  } finally {
    site.stop();
  }
});

test("the first release's service worker gives way to this one, and the games stay", async ({
  page,
  baseURL,
}) => {
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  const site = await startChangingSite(baseURL!, released());
  try {
    await page.goto(`${site.url}/mastermind?new&seed=web`);
    await expect(status(page)).toContainText("Make guess 1");
    await page.keyboard.type("rgby\n");
    await expect(status(page)).toContainText("Make guess 2");
    await untilKept(page);
    expect(await cacheNames(page)).toEqual(["pegbox-first"]);

    site.update(CURRENT);
    await page.reload();
    await expect.poll(worker, { timeout: 90_000 }).toBe(`${site.url}/sw.js`);
    await untilKept(page);
    await expect(async () => {
      await page.reload();
      expect(await cacheNames(page)).toEqual([expect.stringMatching(/^pegbox-\w{16}$/)]);
    }).toPass();
  } finally {
    site.stop();
  }
  await page.goto(`${site.url}/mastermind`);
  await expect(status(page)).toContainText("Make guess 2");
});

test("the site can be installed", async ({ page, request }) => {
  await page.goto("/");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data!);
  expect(display).toBe("standalone");
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of icons) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("without a secure context, play goes on", async ({ page, baseURL }) => {
  await page.clock.install();
  await page.goto(`${baseURL!.replace("127.0.0.1", "home.test")}/mastermind`);
  await expect(status(page)).toContainText("Make guess 1");
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await expectMastermindHint(page);
});
