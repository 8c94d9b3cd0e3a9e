import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test as base, expect, status } from "./fixtures.ts";
import { needProgram } from "./programs.ts";
import { hostInBrowser, joinInBrowser, rig } from "./tables/rig.ts";

const test = base.extend({ rig });
test.use({ ignoreHTTPSErrors: true });

const HOSTING = join(import.meta.dirname, "..", "..", "..", "docs", "hosting.md");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The docs' sample, with only its ports and its certificate's folder changed. */
function sampleWith(changes: Record<string, string>) {
  let sample = /```nginx\n([^`]+)```/.exec(readFileSync(HOSTING, "utf8"))![1];
  for (const [from, to] of Object.entries(changes)) {
    expect(sample).toContain(from);
    sample = sample.replaceAll(from, to);
  }
  return sample;
}

async function startNginx(rig, sitePort: number) {
  const [nginx, openssl] = [needProgram("nginx"), needProgram("openssl")];
  const [folder, port] = [rig.scratch(), await freePort()];
  const certify =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync(openssl, certify.split(" "), { cwd: folder, stdio: "ignore" });
  const sample = sampleWith({
    "listen 443": `listen 127.0.0.1:${port}`,
    "127.0.0.1:3000": `127.0.0.1:${sitePort}`,
    "/etc/ssl/pegbox": folder,
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(" ")} ${sample} }`,
  );
  const server = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  const exited = once(server, "exit");
  rig.onTestFinished(() => server.kill("SIGKILL") && exited);
  return `https://127.0.0.1:${port}`;
}

test("a table is played over HTTPS through the docs' nginx sample", async ({
  page,
  browser,
  rig,
}) => {
  const site = await rig.site(undefined, { env: { PEGBOX_BEHIND_PROXY: "1" } });
  const origin = await startNginx(rig, site.port);
  await expect(async () =>
    expect(await page.request.get(`${origin}/api/health`)).toBeOK(),
  ).toPass();

  const link = await hostInBrowser(page, "mastermind", { origin });
  expect(link).toContain(`${origin}/table/`);
  const guest = await browser.newPage({ ignoreHTTPSErrors: true, serviceWorkers: "block" });
  await joinInBrowser(guest, link);

  // Each hears of the other's move only by an event stream, which a buffering proxy would hold.
  await expect(status(page)).toContainText("Enter a code");
  await page.keyboard.type("mcwp\n");
  await expect(status(guest)).toContainText("Make guess 1");
  await guest.keyboard.type("rgby\n");
  await expect(status(page)).toContainText("red, green, blue, yellow");
  await guest.close();
  // Before the proxy stops, or the page would log its broken stream.
  await page.close();
});
