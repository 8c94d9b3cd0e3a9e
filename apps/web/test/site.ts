import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";

const APP = join(import.meta.dirname, "..");
export const NEXT = createRequire(import.meta.url).resolve("next/dist/bin/next");

/** Serves a production build on loopback, the way that `npm run web` does. */
export async function startSite(home: string, { port = 0, database = "", app = APP } = {}) {
  const server = spawn(process.execPath, [NEXT, "start", app, "-p", `${port}`, "-H", "127.0.0.1"], {
    env: { ...process.env, PEGBOX_HOME: home, DATABASE_URL: database, NEXT_MANUAL_SIG_HANDLE: "1" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  let printed = "";
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (chunk) => {
      printed += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(printed);
      if (address && printed.includes("Ready")) resolve(address[0]);
    });
    void exited.then(() => reject(new Error(`The site did not start:\n${printed}`)));
  });
  await fetch(`${url}/api/health`);
  return {
    url,
    port: Number(new URL(url).port),
    pid: server.pid,
    log: () => printed,
    /** Resolves to the exit code. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      server.kill(signal);
      return (await exited)[0];
    },
  };
}
