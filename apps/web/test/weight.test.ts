import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.ts";
import { PAGES } from "./pages.ts";

const MOST_BYTES = 200_000;

/** Words that only that game's screen says. */
const TELLTALES = {
  mastermind: "Give the key pegs for",
  minesweeper: "? marks",
  okey: "Hint, with its reason",
};

for (const { path, game, ready } of PAGES) {
  test(`${path} loads under 200 kB of script, and no other game`, async ({ page }) => {
    // Solvers run in workers, which are left out of the weight.
    await page.addInitScript(() => {
      window.Worker = class {
        postMessage() {}
        terminate() {}
      };
    });
    const loading: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script") loading.push(response.body());
    });
    await page.goto(path, { waitUntil: "networkidle" });
    await expect(page.getByText(ready).first()).toBeVisible();
    const scripts = await Promise.all(loading);
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.log(`${path}: ${(bytes / 1000).toFixed(0)} kB`);
    const found = Object.entries(TELLTALES).filter(([, words]) => scripts.join().includes(words));
    expect(found.map(([name]) => name)).toEqual(game === undefined ? [] : [game]);
    expect(bytes).toBeLessThan(MOST_BYTES);
  });
}
