import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const SERVE = join(import.meta.dirname, "serveApp.js");

/** Serves a production build on loopback, the way that `npm run web` does. */
export async function startSite(home: string, { port = 0, database = "", script = SERVE } = {}) {
  const server = spawn(process.execPath, [script], {
    env: {
      ...process.env,
      PEGBOX_HOME: home,
      PORT: `${port}`,
      DATABASE_URL: database,
      NODE_ENV: "production",
    },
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
