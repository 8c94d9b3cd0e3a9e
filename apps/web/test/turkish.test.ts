import type { Page } from "@playwright/test";
import { button, expect, PHONE, test } from "./fixtures.ts";
import { bringGames } from "./history/record.ts";
import { PAGES } from "./pages.ts";

const ENGLISH = "Back to the games";
const TURKISH = "Oyunlara dön";

/** Which of the two sentences, both of which every page can say, its scripts hold. */
async function languagesCarried(page: Page) {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const scripts = await Promise.all(
    urls
      .filter((url) => url.endsWith(".js"))
      .map(async (url) => (await page.request.get(url)).text()),
  );
  return [ENGLISH, TURKISH].filter((words) => scripts.join().includes(words));
}

/** Text that runs out of the window, or is cut off by its own box. */
function clippedText() {
  return [...document.querySelectorAll("#__next *")]
    .filter((element) =>
      [...element.childNodes].some((node) => node instanceof Text && /\p{L}{3}/u.test(node.data)),
    )
    .filter((element) => element.checkVisibility() && element.clientWidth > 1)
    .filter(
      (element) =>
        element.scrollWidth > element.clientWidth + 1 ||
        element.getBoundingClientRect().right > innerWidth + 1,
    )
    .map((element) => element.textContent);
}

test("the switch changes the language for good, and a page carries only its own", async ({
  page,
}) => {
  await page.goto("/settings");
  await page.getByText("Türkçe").waitFor();
  expect(await languagesCarried(page)).toEqual([ENGLISH]);
  await page.getByText("Türkçe").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ayarlar");
  await page.getByText("English").waitFor();
  expect(await languagesCarried(page)).toEqual([TURKISH]);
  await page.goto("/history?game=okey#top");
  await expect(page).toHaveURL("/tr/history?game=okey#top");
  await expect(page.locator("html")).toHaveAttribute("lang", "tr");
  await page.goto("/tr/settings");
  await page.getByText("English").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
});

test("no Turkish is clipped on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await bringGames(page);
  await page.getByText("Türkçe").click();
  await page.waitForURL("/tr/settings");
  for (const { path } of PAGES) {
    await page.goto(`/tr${path}`, { waitUntil: "networkidle" });
    expect.soft(await page.evaluate(clippedText), path).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});

test.describe("in a Turkish browser", () => {
  test.use({ locale: "tr-TR" });

  test("a table's link opens in each player's own language", async ({ page, browser }) => {
    await page.goto("/tables");
    await page.getByLabel("Adın").fill("Ev sahibi");
    await button(page, "Masayı kur").click();
    await expect(page).toHaveURL(/\/tr\/table\/[\w-]+$/);
    await page.reload();
    const link = await page.getByRole("textbox").first().inputValue();
    expect(link).toBe(page.url().replace("/tr/", "/"));
    const guest = await (await browser.newContext({ locale: "en-GB" })).newPage();
    await guest.goto(page.url());
    await expect(button(guest, "Sit down")).toBeVisible();
    await guest.context().close();
  });

  test.describe("with a service worker", () => {
    test.use({ serviceWorkers: "allow" });

    test("both languages work offline", async ({ page, context }) => {
      await page.goto("/");
      await page.waitForURL("/tr");
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      await context.setOffline(true);
      await page.goto("/settings");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ayarlar");
      await page.getByText("English").click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
    });
  });
});
