import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.ts";
import { bringGames } from "./history/record.ts";
import { PAGES } from "./pages.ts";

const MOST_BYTES = 185_000;
const MOST_GZIPPED = 200_000;

/** Words that only that game's screen has. */
const TELLTALES = {
  mastermind: "Give the key pegs for",
  minesweeper: "safe by the hint",
  okey: "data-spot",
  okey101: "Melds on the table",
};

async function weigh(page, name) {
  // Solvers run in workers, whose scripts are not among the page's own.
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => [entry.name, entry.encodedBodySize]),
  );
  const own = new Map(loaded.filter(([url]) => url.endsWith(".js")));
  const scripts = await Promise.all(
    [...own.keys()].map(async (url) => (await page.request.get(url)).body()),
  );
  expect([...own.values()]).not.toContain(0);
  const bytes = [...own.values()].reduce((sum, size) => sum + size);
  // Over plain http, browsers take no Brotli from another computer.
  const gzipped = scripts.reduce((sum, script) => sum + gzipSync(script, { level: 9 }).length, 0);
  console.log(`${name}: ${Math.round(bytes / 1000)} kB, or ${Math.round(gzipped / 1000)} gzipped`);
  return { scripts, bytes, gzipped };
}

for (const { path, game, ready } of PAGES) {
  test(`${path} loads under 185 kB of script, and no other game`, async ({ page }) => {
    if (path.includes("?id=")) await bringGames(page);
    await page.goto(path);
    await expect(page.getByText(ready).first()).toBeVisible();
    await page.waitForLoadState("networkidle");
    const { scripts, bytes, gzipped } = await weigh(page, path);
    const found = Object.entries(TELLTALES).filter(([, words]) => scripts.join().includes(words));
    // A game builds on the one that it is named after.
    const expected = Object.keys(TELLTALES).filter((name) => game?.startsWith(name));
    expect(found.map(([name]) => name)).toEqual(expected);
    expect(bytes).toBeLessThan(MOST_BYTES);
    expect(gzipped).toBeLessThan(MOST_GZIPPED);
  });
}

test("the history and the statistics load a game only once it has been played", async ({
  page,
}) => {
  const weighBoth = async (who: string) => {
    const weights = [];
    for (const path of ["/history", "/stats"]) {
      await page.goto(path, { waitUntil: "networkidle" });
      weights.push(await weigh(page, `${path}, ${who}`));
    }
    return weights;
  };
  const before = await weighBoth("with no games");
  await bringGames(page);
  for (const [at, { bytes, gzipped }] of (await weighBoth("with every game")).entries()) {
    expect(before[at].gzipped).toBeLessThan(gzipped - 20_000);
    expect(bytes).toBeLessThan(MOST_BYTES);
  }
});
