import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

const binaries = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "pg_ctl")));

/** Says what is skipped without PostgreSQL, or throws where no skipping is allowed. */
export function hasPostgres() {
  if (binaries !== undefined) return true;
  const missing =
    "PostgreSQL was not found. Install it with `apt install postgresql` or `brew install postgresql`.";
  if (process.env.PEGBOX_REQUIRE_PROGRAMS === "1") throw new Error(missing);
  console.warn(`Skipping the tests that need it: ${missing}`);
  return false;
}

function freePort() {
  return new Promise<number>((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/** A throwaway server on loopback. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "pegbox-postgres-"));
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    void execFileSync(join(binaries!, program), ["-D", join(folder, "data"), ...args], {
      ...user,
      cwd: folder,
      stdio: "ignore",
    });
  const settings = `-h 127.0.0.1 -p ${port} -k ${folder} -c max_connections=200`;
  const start = () => run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", settings);
  const crash = () => run("pg_ctl", "stop", "-w", "-m", "immediate");

  run("initdb", "-U", "pegbox", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  start();
  return {
    url: `postgres://pegbox@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove() {
      if (existsSync(join(folder, "data", "postmaster.pid"))) crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
