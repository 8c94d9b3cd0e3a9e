import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { apiAt } from "../../../../packages/tables/test/support/api.ts";
import { setup as checkTmux, hasTmux } from "../../../terminal/test/support/programs.ts";
import { startTerminal } from "../../../terminal/test/support/terminal.ts";
import { button, expect } from "../fixtures.ts";
import { startSite } from "../site.ts";

/** A fixture of servers, folders and terminals that last as long as the test. */
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
export async function rig({}, use, testInfo) {
  const cleanups = [];
  const onTestFinished = (cleanup) => cleanups.unshift(cleanup);

  function scratch() {
    const folder = mkdtempSync(join(tmpdir(), "pegbox-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
  }

  await use({
    scratch,
    onTestFinished,
    async site(home = scratch(), options = {}) {
      const site = await startSite(home, options);
      onTestFinished(() => site.stop("SIGKILL"));
      return { ...site, home, api: apiAt(site.url) };
    },
    terminal(args: string, options = {}) {
      checkTmux();
      testInfo.skip(!hasTmux, "tmux was not found");
      return startTerminal({ expect, onTestFinished, scratch }, args, options);
    },
  });
  for (const cleanup of cleanups) await cleanup();
}

export { apiAt };

/** Hosts through the form, and returns the invite link. */
export async function hostInBrowser(
  page,
  game: string,
  { origin = "", choose = async () => {} } = {},
) {
  await page.goto(`${origin}/tables?game=${game}`);
  await page.waitForLoadState("networkidle");
  await choose();
  await page.getByLabel("Your name").fill("host");
  await button(page, "Make the table").click();
  return page.getByLabel("Invite link").inputValue();
}

export async function joinInBrowser(page, link: string, name = "guest") {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
}

export function strip(page) {
  return page.getByRole("region", { name: "Table", exact: true });
}

export function linkTo(origin: string, { id }) {
  return `${origin}/table/${id}`;
}

export async function chatAt(api, seat) {
  return (await api.look(seat)).chat.map(({ text }) => text);
}

/** Keeps the page's next move from the server, until what it returns is called. */
export async function holdNextMove(page) {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/moves", (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}
