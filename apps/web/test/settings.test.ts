import type { Page } from "@playwright/test";
import { button, expect, status, test } from "./fixtures.ts";
import { importFile } from "./history/record.ts";
import { openGame } from "./mastermind/board.ts";

function choose(page: Page, group: string, name: string) {
  return page.getByRole("group", { name: group }).getByRole("radio", { name }).check();
}

test("the look lasts, and is there before any script has loaded", async ({ page, context }) => {
  await openGame(page);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Settings" }).click();
  await choose(page, "Theme", "Dark");
  await page.getByLabel("High contrast").check();

  const bare = await context.newPage();
  await bare.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await bare.goto("/");
  await expect(bare.locator("body")).toHaveCSS("background-color", "rgb(0, 0, 0)");

  await page.reload();
  await expect(page.getByLabel("High contrast")).toBeChecked();
  await choose(page, "Theme", "Light");
  await expect(bare.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("the motion setting outranks the device's", async ({ page }) => {
  await page.goto("/settings");
  const moving = button(page, "Menu");
  await expect(moving).toHaveCSS("transition-duration", "0s");
  await choose(page, "Motion", "Full");
  await expect(moving).toHaveCSS("transition-duration", "0.12s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await choose(page, "Motion", "Reduced");
  await expect(moving).toHaveCSS("transition-duration", "0s");
});

test("moves are silent until sound is switched on", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  async function notesOfAGuess() {
    await openGame(page);
    await page.keyboard.type("rgby\n");
    await expect(status(page)).toContainText("Make guess 2");
    return page.evaluate(() => window.notes);
  }
  expect(await notesOfAGuess()).toBe(0);
  await page.goto("/settings");
  await page.getByLabel("Sound", { exact: true }).check();
  expect(await notesOfAGuess()).toBeGreaterThan(0);
});

test("two tabs keep and follow each other's changes, and an import's", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("/settings");
  await choose(page, "Theme", "Dark");
  await other.getByLabel("High contrast").check();
  const value = { theme: "light", highContrast: false, motion: "system", sound: true };
  const preferences = { settings: { format: 1, value } };
  await importFile(
    other,
    JSON.stringify({ kind: "pegbox-export", format: 1, preferences, records: [] }),
  );
  await expect(other.getByText("Kept 1 preference")).toBeVisible();
  await other.reload();
  for (const tab of [page, other]) {
    await expect(tab.getByRole("radio", { name: "Dark" })).toBeChecked();
    await expect(tab.getByLabel("High contrast")).toBeChecked();
    await expect(tab.getByLabel("Sound", { exact: true })).toBeChecked();
  }
});

test("the page says so where the browser will not promise to keep the games", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => location.search === "?granted";
  });
  const warning = page.getByText("has not agreed to keep your games");
  await page.goto("/settings");
  await expect(warning).toBeVisible();
  await page.goto("/settings?granted");
  await page.getByRole("button", { name: "Show them" }).click();
  await expect(page.getByText("Original rules")).toBeVisible();
  await expect(page.getByText("5 hands")).toBeVisible();
  await expect(warning).toHaveCount(0);
});
