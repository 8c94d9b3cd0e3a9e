import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const SERVE = join(import.meta.dirname, "..", "dist", "server", "main.mjs");
const READY = /(http:\/\/127\.0\.0\.1:\d+)/;

/** Serves a production build on loopback, the way that `npm run web` does. */
export async function startSite(
  home: string,
  { port = 0, database = "", script = SERVE, env = {} } = {},
) {
  const server = spawn(process.execPath, [script], {
    env: {
      ...process.env,
      PEGBOX_HOME: home,
      HOST: "127.0.0.1",
      PORT: `${port}`,
      DATABASE_URL: database,
      ...env,
    },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(server, "close");
  let printed = "";
  const url = await new Promise<string>((resolve, reject) => {
    function hear(chunk) {
      printed += chunk;
      const address = READY.exec(`${chunk}`)?.[1];
      if (address) resolve(address);
    }
    server.stdout.on("data", hear);
    server.stderr.on("data", hear).on("data", (chunk) => {
      if (!READY.test(`${chunk}`)) process.stderr.write(chunk);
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
