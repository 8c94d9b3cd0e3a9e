import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.ts";
import { bringGames } from "./journal/record.ts";
import { PAGES } from "./pages.ts";

const MOST_BYTES = 200_000;

/** Words that only that game's screen has. */
const TELLTALES = {
  mastermind: "Give the key pegs for",
  minesweeper: "safe by the hint",
  okey: "data-spot",
};

for (const { path, game, ready } of PAGES) {
  test(`${path} loads under 200 kB of script, and no other game`, async ({ page }) => {
    if (path.includes("?id=")) await bringGames(page);
    await page.goto(path);
    await expect(page.getByText(ready).first()).toBeVisible();
    await page.waitForLoadState("networkidle");
    // Solvers run in workers, whose scripts are not among the page's own.
    const urls = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const own = new Set(urls.filter((url) => url.endsWith(".js")));
    const scripts = await Promise.all(
      [...own].map(async (url) => (await page.request.get(url)).body()),
    );
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.log(`${path}: ${(bytes / 1000).toFixed(0)} kB`);
    const found = Object.entries(TELLTALES).filter(([, words]) => scripts.join().includes(words));
    expect(found.map(([name]) => name)).toEqual(game === undefined ? [] : [game]);
    expect(bytes).toBeLessThan(MOST_BYTES);
  });
}
