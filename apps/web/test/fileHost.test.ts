import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { PROGRAM } from "../../terminal/test/support/programs.ts";
import { test as base, button, expect } from "./fixtures.ts";
import { PAGES } from "./pages.ts";
import { rig } from "./tables/rig.ts";

const test = base.extend({ rig });
test.use({ serviceWorkers: "allow" });

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The plainest of hosts: files and folders' indexes, with no rewriting and no redirects. */
async function fileHost(rig, path: string) {
  const root = rig.scratch();
  execFileSync(process.execPath, [PROGRAM, "site", join(root, path), "--base", path]);
  const missed = [];
  const server = createServer(({ url }, response) => {
    const file = join(root, new URL(url, "http://host").pathname.replace(/\/$/, "/index.html"));
    const found = existsSync(file) && statSync(file).isFile();
    if (!found) missed.push(url);
    response.writeHead(found ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "text/plain" });
    response.end(found ? readFileSync(file) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  rig.onTestFinished(stop);
  return { site: `http://127.0.0.1:${server.address().port}${path}`, missed, stop };
}

test("under a path on a file host, every page loads and every link stays within the site", async ({
  page,
  rig,
}) => {
  const { site, missed } = await fileHost(rig, "/games/okey");
  const links = new Set<string>();
  for (const { path, ready } of PAGES.filter(({ path }) => !/replay|tables/.test(path))) {
    const address = site + path.replace(/(?<=\w)(?=\?|$)/, "/");
    await page.goto(address);
    await expect(page.getByText(ready).first()).toBeAttached();
    expect(new URL(page.url()).pathname).toBe(new URL(address).pathname);
    const found = await page.$$eval("a[href], link[rel*=icon], link[rel=manifest]", (all) =>
      all.map(({ href }) => href),
    );
    for (const link of found) links.add(link);
  }
  const manifest = await (await fetch(`${site}/manifest.webmanifest`)).json();
  const listed = [
    manifest.start_url,
    ...[...manifest.icons, ...manifest.shortcuts].map((item) => item.src ?? item.url),
  ];
  for (const link of [...links, ...listed.map((path) => new URL(path, site).href)])
    await fetch(link);
  expect(missed).toEqual([]);

  await page.goto(`${site}/challenge/?game=minesweeper`);
  await button(page, "Make the link").click();
  const challenge = await page.getByRole("figure").innerText();
  expect(challenge).toContain(`${site}/challenge/#`);
  await page.goto("about:blank");
  await page.goto(challenge);
  await expect(page).toHaveURL(new RegExp(`^${site}/minesweeper/`));
});

for (const path of ["", "/pegbox"]) {
  test(`a file host at "${path}/" says that tables need a server, and plays offline`, async ({
    page,
    rig,
  }) => {
    const { site, stop } = await fileHost(rig, path);
    await page.goto(`${site}/tables/`);
    await expect(page.getByText("Online tables need a server")).toBeVisible();
    await expect(button(page, "Make the table")).toBeHidden();

    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    stop();
    await page.goto(`${site}/minesweeper/`);
    await expect(page.locator("body")).toContainText("Reveal any cell");
    // A hint comes from a worker, which finds its own scripts.
    const worker = page.waitForEvent("worker");
    await button(page, "Hint").click();
    expect((await worker).url()).toContain(`${site}/_next/`);
    await expect(page.getByRole("status", { name: "Game" })).toContainText(/safe/i);
  });
}

test("`pegbox site` refuses a bad path and a folder with other files, and writes nothing", ({
  rig,
}) => {
  const folder = rig.scratch();
  const site = (...flags) =>
    spawnSync(process.execPath, [PROGRAM, "site", folder, ...flags], { encoding: "utf8" });
  expect(site("--base", '/a"b')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--base"),
  });
  writeFileSync(join(folder, "index.html"), "mine");
  expect(site()).toMatchObject({ status: 2, stderr: expect.stringContaining("other files") });
  expect(readdirSync(folder)).toEqual(["index.html"]);
});
