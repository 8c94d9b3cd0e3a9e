// Runs before `pegbox` is packed, to put the web app beside the program, and with --undo after.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { install, ROOT, run } from "./setup.js";

const WEB = join(ROOT, "apps", "web", "dist");
const TERMINAL = join(ROOT, "apps", "terminal");
const CARRIED = join(TERMINAL, "web");
const PARTS = ["site", "server"];

/** @param {string} folder */
const remove = (folder) => rmSync(folder, { recursive: true, force: true });

remove(CARRIED);
if (!process.argv.includes("--undo")) {
  install();
  // Restoring from its cache, turbo would leave the files of other builds in place.
  for (const built of [join(TERMINAL, "dist"), ...PARTS.map((part) => join(WEB, part))])
    remove(built);
  run("turbo", ["run", "build", "--filter=./apps/*", "--output-logs=errors-only"]);
  for (const part of PARTS) cpSync(join(WEB, part), join(CARRIED, part), { recursive: true });
}
