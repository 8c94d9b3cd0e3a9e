// Every letter of the catalogue is accented here, so a plain word has bypassed it.
import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures.ts";
import { fileOfGames } from "./history/record.ts";
import { cell, MBF } from "./minesweeper/board.ts";
import { PAGES } from "./pages.ts";
import { either, startPseudoSite } from "./pseudo/site.ts";

const NOT_THE_CATALOGUES = [
  // Links, file names, and a command to type.
  /http:\S+|pegbox-\S+\.json|pegbox join/g,
  // Fingerprints and their salts.
  /[0-9a-f]{16,}/g,
  // Each language's name for itself.
  /English|Türkçe/g,
  // The names of keys.
  /\b(Enter|Esc|Escape|Space|Backspace|Tab|Home|End|Shift)\b/g,
];

/** Runs in the page, and reports all that it ever shows or gives to a screen reader. */
function watchText() {
  const attributes =
    "title placeholder alt data-text aria-label aria-description aria-roledescription aria-valuetext".split(
      " ",
    );
  const seen = new Set();
  new MutationObserver(() => {
    const texts = [...document.querySelectorAll(":not(script, style)")].flatMap((element) => [
      ...attributes.map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node instanceof Text && node.data),
    ]);
    const fresh = texts.filter((text) => text && !seen.has(text) && seen.add(text));
    if (fresh.length > 0) window.reportText(fresh);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

function isEnglish(text: string) {
  return /[a-z]{2}/.test(NOT_THE_CATALOGUES.reduce((rest, own) => rest.replace(own, ""), text));
}

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
    async ({}, use, { parallelIndex }) => {
      const site = await startPseudoSite(parallelIndex);
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ chromiumFound: _, site }, use) => use(site.url),
  // React reports that the page was not drawn beforehand, and refusals are asked for on purpose.
  quietConsole: null,
  noEnglish: [
    async ({ context, page }, use) => {
      const texts = new Set<string>();
      await context.exposeFunction("reportText", (fresh) => fresh.map((text) => texts.add(text)));
      await context.addInitScript(watchText);
      await use(null);
      // The last reports are in once the page has answered.
      await page.title();
      expect(texts.size).toBeGreaterThan(0);
      expect([...texts].filter(isEnglish)).toEqual([]);
    },
    { auto: true },
  ],
});

function see(page: Page, words: string) {
  return expect(page.getByText(either(words)).first()).toBeAttached();
}

async function press(page: Page, ...names: string[]) {
  for (const name of names)
    await page
      .getByRole("button", { name: either(`^${name}$`) })
      .first()
      .click();
}

async function visit(page: Page, path: string, words: string) {
  await page.goto(path);
  await see(page, words);
}

async function type(page: Page, keys: string, words: string) {
  await page.keyboard.type(keys);
  await see(page, words);
}

async function chooseFile(page: Page, button: string, contents: string | number[]) {
  const choosing = page.waitForEvent("filechooser");
  await press(page, button);
  await (await choosing).setFiles({ name: "1", mimeType: "", buffer: Buffer.from(contents) });
}

/** Opens a dialog, makes each of its choices in turn, and closes it. */
async function tourDialog(page: Page, button: string) {
  await press(page, button);
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  const choices = dialog.locator("input:is([type=radio], [type=checkbox])");
  for (let at = 0; at < (await choices.count()); at++) await choices.nth(at).dispatchEvent("click");
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "hidden" });
}

async function bringGames(page: Page) {
  await page.goto("/settings");
  await press(page, "Show them");
  await see(page, "8 colours");
  await chooseFile(page, "Import a file", await fileOfGames(4, 3));
  await see(page, "Imported");
}

test("Mastermind's puzzles, and rows explained", async ({ page }) => {
  await visit(page, "/mastermind/puzzle?rung=1", "Find the one code");
  await type(page, "byr\n", "cannot be the code");
  await type(page, "x", "cannot be in place 1");
  await type(page, "xuy", "That was the last step");
  await type(page, "byg\n", "Next puzzle");
  await visit(page, "/mastermind/solver", "Explain some rows");
  await press(page, "Try a riddle");
  await see(page, "The code is 0, 4, 2");
});

test("the check tells English from the pseudo-language", async ({ page }) => {
  await visit(page, "/", "Something is hidden");
  expect(isEnglish(await page.getByRole("heading", { level: 1 }).innerText())).toBe(false);
  expect(["Play", "Ţŕý red", "Enter a code"].every(isEnglish)).toBe(true);
});

test("every page, with no games and with some", async ({ page }) => {
  await visit(page, "/history", "No games yet");
  await visit(page, "/stats", "Play Okey");
  await visit(page, "/404", "No such page");
  await visit(page, "/okey/replay?id=1", "There is no saved game");
  await bringGames(page);
  await chooseFile(page, "Import a file", "{");
  await page.getByRole("main").getByRole("alert").waitFor();
  await press(page, "Export everything");
  await see(page, "Exported");
  for (const { path, ready } of PAGES) await visit(page, path, ready.source ?? ready);
  await visit(page, "/stats", "Perfect play takes");
  await page.goto("/history");
  await tourDialog(page, "Delete the game of .*");
});

test("replays, with their comments", async ({ page }) => {
  await bringGames(page);
  for (const { path } of PAGES.filter(({ path }) => path.includes("/replay"))) {
    await visit(page, path, "The start");
    for (const name of ["Step forward", "Step forward", "Step forward", "To the end"]) {
      const step = page.getByRole("button", { name: either(name) });
      await step.dispatchEvent("click");
      await expect(page.getByText(either("Looking at it"))).toBeHidden();
    }
  }
});

test("Mastermind, breaking and setting", async ({ page }) => {
  await visit(page, "/mastermind?new&seed=web", "Make guess 1");
  await tourDialog(page, "How to play");
  await tourDialog(page, "New game");
  await type(page, "rr", "Red is there twice");
  await type(page, " gby\nxm\n", "Make guess 2");
  await type(page, "i", "codes are still possible");
  await type(page, "h", "Try ");
  await type(page, "u\n", "You gave up");
  await see(page, "Perfect play takes");
  await visit(page, "/mastermind?new=set", "nter a code");
  await type(page, "k", "key pegs for");
  await type(page, "3b1w\n", "is impossible");
  await visit(page, "/mastermind?new=watch", "Computer 2 broke the code");
});

test("Mastermind's solver", async ({ page }) => {
  await page.goto("/mastermind/solver");
  await page.waitForLoadState("networkidle");
  await press(page, "Compute");
  await see(page, "5,625");
  await page
    .getByRole("list", { name: either("Answers") })
    .getByRole("button")
    .first()
    .click();
  await see(page, "codes left");
});

test("Minesweeper, lost and won", async ({ page }) => {
  await visit(page, "/minesweeper", "Reveal any cell");
  await tourDialog(page, "How to play");
  await tourDialog(page, "New game");
  for (const won of [false, true]) {
    await press(page, "New game");
    await chooseFile(page, "Open a file", MBF);
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await cell(page, 0, 0).click();
    await type(page, "i", "Opened 9 cells");
    await page.keyboard.type("t");
    await page
      .getByRole("gridcell", { name: either("used by the hint") })
      .first()
      .waitFor();
    await type(page, "p", "Paused");
    await page.keyboard.type("p");
    const rest = won
      ? [
          [0, 3],
          [0, 4],
          [2, 3],
          [2, 4],
          [1, 4],
          [1, 5],
          [0, 5],
        ]
      : [[1, 3]];
    for (const [row, column] of rest) await cell(page, row, column).click();
    await see(page, "Efficiency");
  }
});

test("Okey, through the guided hand", async ({ page }) => {
  await visit(page, "/okey?new=two&seed=a", "Show my rack");
  await visit(page, "/okey?new=guide", "Indicator");
  await type(page, "bb", "instant");
  for (const button of ["How to play", "New game", "Scores"]) await tourDialog(page, button);
  await press(page, "Sort", "Show twin");
  await type(page, "h", "from a win");
  for (const [spare, next] of [
    ["Y1", "Stock.*"],
    ["B9", "Take from the pile.*"],
    ["K5", "Take from the pile.*"],
  ]) {
    await page.locator(`[data-tile="${spare}"]`).last().click();
    await press(page, "Discard here");
    await page.getByRole("button", { name: either("^Take from the pile") }).waitFor();
    await press(page, next);
  }
  await type(page, "l", "Discards");
  await page.keyboard.press("Escape");
  await press(page, "Finish");
  await see(page, "Next hand");
});

test("Okey 101, through the guided hand", async ({ page }) => {
  await visit(page, "/okey101?new=two&seed=a", "Show my rack");
  await visit(page, "/okey101?new=guide", "21 tiles");
  await type(page, "bb", "instant");
  for (const button of ["How to play", "New game", "Piles"]) await tourDialog(page, button);
  const advised = page.locator("[data-advised] > button");
  const next = page.getByRole("button", { name: either("^Next hand") });
  const said = page.getByRole("status").first();
  for (;;) {
    await advised.or(next).waitFor();
    if (await next.isVisible()) break;
    const before = await said.innerText();
    await advised.click();
    await expect.poll(() => said.innerText()).not.toBe(before);
  }
  await see(page, "Won the hand");
  for (const button of ["Scores", "Log"]) await tourDialog(page, button);
});

test("a daily and challenges", async ({ page }) => {
  await visit(page, "/mastermind?daily", "Make guess 1");
  await type(page, "rgby\n", "Row 1");
  await page.keyboard.type("u\n");
  await press(page, "Share your result", "Copy");
  await visit(page, "/", "See today");
  await visit(page, "/mastermind?daily=2026-03-30", "outside your streak");
  await visit(page, "/challenge#1-mastermind-00", "cut off or mistyped");
  await press(page, "Make the link", "red", "green", "blue", "pink", "Make the link");
  await visit(page, await page.getByRole("figure").innerText(), "Make guess 1");
  await type(page, "rgbp\n", "Send one back");
  await page.goto("/challenge?game=minesweeper");
  await press(page, "Make the link");
  await visit(page, await page.getByRole("figure").innerText(), "Begin at the marked cell");
});

for (const game of ["mastermind", "minesweeper", "okey", "okey101"]) {
  test(`a table of ${game}`, async ({ page }) => {
    await page.goto(`/tables?game=${game}`);
    await page.getByRole("spinbutton").first().waitFor();
    await press(page, "Make the table");
    await page.getByRole("main").getByRole("alert").waitFor();
    await page.getByLabel(either("Your name")).fill("HOST");
    await press(page, "Make the table", "Close table", "Stay", "Fill with bots");
    await tourDialog(page, "How to play");
    await press(page, "Table and chat");
    await type(page, "HELLO\n", "HELLO");
    const table = page.url();
    await visit(page, "/tables", "HOST");
    await page.goto(table);
    await press(page, "Table and chat", "Close table", "Close table");
    await see(page, "Host a table");
  });
}
