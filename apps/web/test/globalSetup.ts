import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium } from "./chromium.ts";
import { startSite } from "./site.ts";

const MISSING =
  "Chromium was not found. Install it (on Debian: apt-get install chromium), or set PEGBOX_CHROMIUM to its path.";

export default async function globalSetup() {
  if (findChromium() === undefined) {
    if (process.env.PEGBOX_REQUIRE_PROGRAMS === "1") throw new Error(MISSING);
    console.warn(`\nSkipping the browser tests. ${MISSING}\n`);
    return;
  }
  const home = mkdtempSync(join(tmpdir(), "pegbox-web-"));
  const site = await startSite(home);
  process.env.PEGBOX_SITE = site.url;
  return async () => {
    await site.stop();
    rmSync(home, { recursive: true, force: true });
  };
}
