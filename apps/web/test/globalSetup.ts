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
  const site = await startSite();
  process.env.PEGBOX_SITE = site.url;
  return site.stop;
}
