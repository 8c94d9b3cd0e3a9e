import { cpSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { set } from "../../../packages/tables/test/support/api.ts";
import { hasPostgres, startPostgres } from "../../../packages/tables/test/support/postgres.ts";
import { rig } from "./tables/rig.ts";

// These need no browser.
const test = base.extend({ rig });

const NO_BINARY = { NODE_OPTIONS: "--no-addons" };

/** Unlike fetch, sends the path and headers as they are, and gives the body as it came. */
function ask({ port }, path: string, { body = undefined, ...options } = {}) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, ...options }, async (response) =>
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: await buffer(response),
      }),
    )
      .on("error", reject)
      .end(body);
  });
}

async function firstScript(site) {
  return /\/_next\/static\/chunks\/[\w-]+\.js/.exec((await ask(site, "/")).body)![0];
}

test("a request that offers an upgrade is answered, after a page too", async ({ rig }) => {
  const site = await rig.site();
  // As `curl --http2` sends them.
  const headers = {
    Connection: "Upgrade, HTTP2-Settings",
    Upgrade: "h2c",
    "HTTP2-Settings": "AAMAAABk",
  };
  for (const path of ["/", "/okey", "/api/health"]) {
    expect((await ask(site, path, { headers })).status).toBe(200);
  }
  const body = JSON.stringify({ game: "mastermind", name: "host" });
  expect((await ask(site, "/api/tables", { method: "POST", headers, body })).status).toBe(201);
});

test("where SQLite has no binary, the pages are still served", async ({ rig }) => {
  const site = await rig.site(undefined, { env: NO_BINARY });
  expect((await ask(site, "/okey")).status).toBe(200);
  expect((await ask(site, "/api/health")).status).toBe(503);
  await expect.poll(site.log).toContain("The tables' database cannot be opened");
  expect(await site.stop()).toBe(0);
});

test("where SQLite has no binary, tables are played on PostgreSQL", async ({ rig }) => {
  test.skip(!hasPostgres(), "PostgreSQL was not found");
  const postgres = await startPostgres();
  rig.onTestFinished(postgres.remove);
  const { api } = await rig.site(undefined, { env: NO_BINARY, database: postgres.url });
  const [host] = await api.table();
  expect((await api.move(host, 0, set("MCWP"))).status).toBe(200);
});

test("files are compressed as the caller allows, and kept only if their names are hashes", async ({
  rig,
}) => {
  const site = await rig.site();
  const script = await firstScript(site);
  for (const [path, type, caching] of [
    [script, "javascript", "immutable"],
    ["/mastermind?new", "text/html", "no-cache"],
    ["/sw.js", "javascript", "no-cache"],
  ]) {
    const taking = (encodings) => ask(site, path, { headers: { "Accept-Encoding": encodings } });
    const answers = await Promise.all(
      ["identity", "gzip, br;q=0", "gzip, deflate, br"].map(taking),
    );
    const [plain, gzip, brotli] = answers;
    expect(answers.map(({ headers }) => headers["content-encoding"])).toEqual([
      undefined,
      "gzip",
      "br",
    ]);
    expect(`${gunzipSync(gzip.body)}`).toBe(`${plain.body}`);
    expect(`${brotliDecompressSync(brotli.body)}`).toBe(`${plain.body}`);
    for (const { headers } of answers) {
      expect(headers["content-type"]).toContain(type);
      expect(headers["cache-control"]).toContain(caching);
      expect(headers.vary).toBe("Accept-Encoding");
    }
  }
});

test("every address gets its page, or a clear answer, with the security headers", async ({
  rig,
}) => {
  const site = await rig.site();
  for (const [path, status, words] of [
    ["/mastermind/solver", 200, "Solver"],
    ["/table/abc123?x=1", 200, ">Table ·"],
    ["/table/abc.def", 200, ">Table ·"],
    ["/manifest.webmanifest", 200, "standalone"],
    ["/table", 404, "No such page"],
    ["/table/abc/def", 404, "No such page"],
    ["/_next/static/chunks/gone.js", 404, "No such page"],
    ["/../server/main.mjs", 404, "No such page"],
    ["//okey/", 404, "No such page"],
    ["/constructor", 404, "No such page"],
    ["/%00", 404, "No such page"],
    ["/%E0%A4%A", 400, ""],
  ]) {
    const { headers, ...answer } = await ask(site, path);
    expect([path, answer.status]).toEqual([path, status]);
    expect(`${answer.body}`.toLowerCase()).toContain(words.toLowerCase());
    expect(headers).toMatchObject({
      "cache-control": "no-cache",
      "content-security-policy": expect.stringContaining(
        "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval';",
      ),
      "permissions-policy": "camera=(), microphone=(), geolocation=()",
      "referrer-policy": "no-referrer",
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
    });
  }
  expect(await ask(site, "/okey/?new")).toMatchObject({
    status: 308,
    headers: { location: "/okey?new" },
  });
  expect((await ask(site, "/okey", { method: "HEAD" })).status).toBe(200);
  expect((await ask(site, "/okey", { method: "POST" })).status).toBe(405);
});

test("the built folder serves from anywhere, and outlives a file that a rebuild removes", async ({
  rig,
}) => {
  const copy = rig.scratch();
  cpSync(join(import.meta.dirname, "..", "dist"), copy, { recursive: true });
  const site = await rig.site(undefined, { script: join(copy, "server", "main.mjs") });
  const script = await firstScript(site);
  rmSync(join(copy, "site", `${script}.br`));
  const gone = await fetch(site.url + script, { headers: { "Accept-Encoding": "br" } });
  expect(gone.status).toBe(404);
  expect(await gone.text()).toContain("No such page");
});

test("without its compressed copies, as when installed, the site is still sent compressed", async ({
  rig,
}) => {
  const copy = rig.scratch();
  const filter = (path) => !/\.(br|gz)$/.test(path);
  cpSync(join(import.meta.dirname, "..", "dist"), copy, { recursive: true, filter });
  const site = await rig.site(undefined, { script: join(copy, "server", "main.mjs") });
  for (const encoding of ["gzip", "br"]) {
    const page = await fetch(`${site.url}/okey`, { headers: { "Accept-Encoding": encoding } });
    expect(page.headers.get("Content-Encoding")).toBe(encoding);
    expect(await page.text()).toContain("</html>");
  }
});

test("a bad setting or a port in use ends the program with the reason", async ({ rig }) => {
  await expect(rig.site(undefined, { port: "http" })).rejects.toThrow("PORT must be a number");
  await expect(rig.site(undefined, { database: "mysql://db" })).rejects.toThrow(
    "DATABASE_URL must start",
  );
  const { port } = await rig.site();
  await expect(rig.site(undefined, { port })).rejects.toThrow(
    "PORT and HOST choose another address",
  );
});
