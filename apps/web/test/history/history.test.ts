import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { collection } from "../collection.ts";
import {
  button,
  doubleEnter,
  doubleTap,
  expect,
  expectAccessible,
  PHONE,
  status,
  test,
} from "../fixtures.ts";
import { breakCode, openGame } from "../mastermind/board.ts";
import { expectCell } from "../minesweeper/board.ts";
import { bringGames, fileOfGames, importFile } from "./record.ts";

const games = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("link");
const move = (page: Page) => page.getByRole("status", { name: "Move" });

function expectSaved(page: Page, guess: string) {
  return expect
    .poll(async () => `${await collection(page, "mastermind/open")}`)
    .toContain(`"${guess}"`);
}

async function exported(page: Page) {
  const downloading = page.waitForEvent("download");
  await button(page, "Export everything").click();
  return readFileSync(await (await downloading).path(), "utf8");
}

test("history is filtered and paged, and goes on with an unfinished game", async ({
  page,
  context,
}) => {
  await openGame(page);
  await page.keyboard.type("rgby\n");
  await expectSaved(page, "RGBY");
  await openGame(page, "new&seed=later");
  await page.keyboard.type("pwcm\n");
  await expectSaved(page, "PWCM");
  const other = await context.newPage();
  await bringGames(other, 50, 9);
  await other.goto("/history");
  await expect(other.getByText("63 games")).toBeVisible();
  await expect(games(other)).toHaveCount(50);
  await button(other, "Show more").click();
  await expect(games(other)).toHaveCount(63);

  await other.getByRole("combobox", { name: "Game" }).selectOption("Minesweeper");
  await other.getByRole("combobox", { name: "Result" }).selectOption("Lost");
  await other.reload();
  await expect(games(other)).toHaveCount(3);

  await other.goto("/history?result=unfinished");
  await games(other).last().click();
  await expect(status(other)).toContainText("Row 1: red, green, blue, yellow");
});

test("a replay steps by buttons, keys and slider, with the solver's view", async ({ page }) => {
  await bringGames(page);
  await page.goto("/mastermind/replay?id=code-1");
  await button(page, "To the end").click();
  await expect(move(page)).toContainText("broke the code");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(move(page)).toContainText(/You guessed.*Codes left: 1,680/);

  await page.goto("/minesweeper/replay?id=board-0");
  await page.getByRole("slider").fill("4400");
  await expect(move(page)).toContainText("Hit a mine");
  await button(page, "Step back").click();
  await expect(move(page)).toContainText("Next: A needless guess");
  await expectCell(page, 0, 1, "hidden, a mine by the hint");
  await page.keyboard.press("p");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "2 of 2");
  await button(page, "Next mistake").click();
  await expect(move(page)).toContainText("no mistake of yours after this");

  await page.goto("/okey/replay?id=tiles");
  await button(page, "Step forward").click();
  await expect(move(page)).toContainText(/discarded|showed/);

  await page.goto("/okey/replay?id=nothing");
  await expect(page.getByText("There is no saved game")).toBeVisible();
});

test("statistics count the games, and the coach adds perfect play", async ({ page }) => {
  await bringGames(page, 4, 9);
  await page.goto("/stats");
  await expect(page.getByRole("region", { name: "Minesweeper" })).toContainText("67% of 9");
  await expect(page.getByText("Perfect play takes 4.65")).toBeVisible();
  await expect(page.getByRole("list", { name: /Skill/ }).getByRole("listitem")).toHaveCount(4);
});

test("a daily keeps its date past midnight, and its result is copied", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 2, 28, 23, 59));
  await page.goto("/");
  await page.getByRole("link", { name: "Play today’s code" }).click();
  await expect(page.getByText("The daily of 2026-03-28")).toBeVisible();
  await page.clock.setFixedTime(new Date(2026, 2, 29, 0, 5));
  await page.reload();
  await expect(status(page)).toContainText("Make guess 1");
  const rows = await breakCode(page, (guess) => page.keyboard.type(`${guess}\n`));
  await button(page, "Share your result").click();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain(`2026-03-28\n${rows.length}/10`);
  expect(shared).not.toContain(rows.at(-1)!.guess);

  await page.goto("/");
  await expect(page.getByRole("region", { name: "Today’s code" })).toContainText("Streak: 1 day");
});

test("a challenge is made, pasted and played, and a cut link is refused", async ({
  page,
  browser,
}) => {
  await page.goto("/challenge?game=minesweeper");
  await button(page, "Make the link").click();
  const link = (await page.getByRole("figure").textContent())!;
  await page.getByLabel("Paste the link").fill(` <${link}>. `);
  await button(page, "Play it").click();
  await expect(page.getByText("Your own challenge")).toBeVisible();
  await page.reload();
  await expect(status(page)).toContainText("Begin at the marked cell");

  await page.goto(link.slice(0, -4));
  await expect(page.getByText("cut off or mistyped")).toBeVisible();
  for (const colour of ["red", "red", "blue", "pink"]) await button(page, colour).click();
  await button(page, "Make the link").click();
  await expect(page.getByRole("figure")).toHaveCount(0);
  await page.getByLabel("Allow repeats").check();
  await button(page, "Make the link").click();
  await page.goto((await page.getByRole("figure").textContent())!);
  await expect(status(page)).toContainText("Make guess 1");
  await page.keyboard.type("rrbp\n");
  await expect(status(page)).toContainText("broke the code in 1 guess, with help");

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByText("A friend’s challenge")).toBeVisible();
  await friend.close();
});

test("an import is whole or nothing, and an export gives the file back", async ({ page }) => {
  const file = await fileOfGames(100, 100);
  await importFile(page, file.slice(0, -200));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("cut off");
  expect(JSON.parse(await exported(page)).records).toEqual([]);

  await importFile(page, file);
  await expect(page.getByText("Imported 202 new games")).toBeVisible();
  await importFile(page, file);
  await expect(page.getByText("nothing new to import")).toBeVisible();
  expect(JSON.parse(await exported(page))).toEqual(JSON.parse(file));
});

test("a daily played in two tabs keeps its result, and Share", async ({ page, context }) => {
  await page.clock.setFixedTime(new Date(2026, 2, 29, 12));
  await page.goto("/mastermind?daily");
  await expect(status(page)).toContainText("Make guess 1");
  await page.keyboard.type("rgby\n");
  await expectSaved(page, "RGBY");
  const other = await context.newPage();
  await other.goto("/mastermind?daily");
  await expect(status(other)).toContainText("Make guess 2");
  await page.keyboard.type("rgbp\n");
  await expectSaved(page, "RGBP");
  await other.keyboard.type("ycwm\n");
  await doubleTap(other, button(other, "Share your result"));
  await expect(other.getByRole("figure", { name: "Text to share" })).toContainText("2/10");
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Today’s code" })).toContainText("Streak: 1 day");

  await page.goto("/mastermind?daily=2026-03-30");
  await expect(page.getByText("outside your streak")).toBeVisible();
});

test("a replay's stepper takes both of two quick presses", async ({ page }) => {
  await bringGames(page);
  await page.goto("/okey/replay?id=tiles");
  await doubleTap(page, button(page, "Step forward"));
  await expect(page.getByRole("slider")).toHaveValue("2");
  await doubleEnter(page);
  await expect(page.getByRole("slider")).toHaveValue("4");
});

test("a double tap or a double Enter exports once", async ({ page }) => {
  await page.goto("/settings");
  await page.evaluate(() => {
    window.exports = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      window.exports++;
      postMessage.call(this, request);
    };
  });
  await doubleTap(page, button(page, "Export everything"));
  await expect(page.getByText("Exported 0 games")).toBeVisible();
  await doubleEnter(page);
  await expect(page.getByText("Exported 0 games")).toBeVisible();
  expect(await page.evaluate(() => window.exports)).toBe(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("history lists no untouched game, and no slip deletes one", async ({ page }) => {
    await bringGames(page, 8, 3);
    await openGame(page);
    await page.goto("/history");
    await expect(games(page)).toHaveCount(13);
    await expect(games(page).first()).toContainText("fair setter · Winner: you");
    const bins = button(page, /^Delete the game/);
    // Some of them lie under the dialog's own buttons.
    for (const row of [0, 1, 2, 3, 4, 5]) {
      await doubleTap(page, bins.nth(row));
      await button(page, "Keep it").click();
    }
    await bins.first().focus();
    await doubleEnter(page);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await expect(games(page)).toHaveCount(13);

    await doubleTap(page, button(page, "Delete it"));
    await expect(games(page)).toHaveCount(12);
    await page.reload();
    await expect(games(page)).toHaveCount(12);
  });

  test("a new link comes into view, and a double press makes one", async ({ page }) => {
    await page.goto("/challenge");
    await page.getByLabel("Your code").fill("RGYB");
    await doubleEnter(page);
    await expect(page.getByRole("figure")).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Your code").fill("RGYP");
    await doubleTap(page, button(page, "Make the link"));
    await expect(button(page, "Copy")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText(/Copied|It is selected/)).toHaveCount(0);
    expect(await collection(page, "mastermind/spoiled")).toHaveLength(2);
  });
});
