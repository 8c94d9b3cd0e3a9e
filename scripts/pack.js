// Packs all that would be published, into dist or the folder that is named.
import { resolve } from "node:path";
import { install, ROOT, run } from "./setup.js";

const [, , named] = process.argv;
const folder = named ? resolve(process.env.INIT_CWD ?? "", named) : resolve(ROOT, "dist");

install();
for (const project of ["apps/terminal", "packages/core", "packages/ai"]) {
  run("pnpm", ["--dir", project, "pack", "--pack-destination", folder]);
}
