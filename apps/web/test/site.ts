import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const APP = join(import.meta.dirname, "..");
const NEXT = createRequire(import.meta.url).resolve("next/dist/bin/next");

/** Serves the production build on a free loopback port, with a data folder of its own. */
export async function startSite() {
  const home = mkdtempSync(join(tmpdir(), "pegbox-web-"));
  const server = spawn(process.execPath, [NEXT, "start", APP, "-p", "0", "-H", "127.0.0.1"], {
    env: { ...process.env, PEGBOX_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    let printed = "";
    server.stdout.on("data", (chunk) => {
      printed += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(printed);
      if (address && printed.includes("Ready")) resolve(address[0]);
    });
    void exited.then(() => reject(new Error(`The site did not start:\n${printed}`)));
  });
  return {
    url,
    async stop() {
      server.kill("SIGTERM");
      await exited;
      rmSync(home, { recursive: true, force: true });
    },
  };
}
