import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../../packages/messages/src/language.ts";

const SOURCE = /(?<!\.test)\.(tsx?|css|json)$/;

/** The text of all that the site is made from, the same wherever and whenever it was checked out. */
export function readSources(root: string): string {
  const packages = readdirSync(join(root, "packages")).map((name) => `packages/${name}/src`);
  const catalogues = LANGUAGES.map((language) => `packages/messages/${language}`);
  return ["apps/web/src", ...catalogues, ...packages]
    .map((folder) => join(root, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    )
    .filter((path) => SOURCE.test(path))
    .sort()
    .concat(join(root, "pnpm-lock.yaml"))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
}
