import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const SOURCE = /(?<!\.test)\.(tsx?|css)$/;

/** The same for the same sources, wherever and whenever they were checked out. */
export function hashSources(root: string): string {
  const packages = readdirSync(join(root, "packages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join("packages", name));
  const sources = [join("apps", "web"), ...packages].flatMap((folder) =>
    readdirSync(join(root, folder, "src"), { recursive: true, encoding: "utf8" })
      .filter((name) => SOURCE.test(name))
      .map((name) => join(folder, "src", name)),
  );
  const hash = createHash("sha256");
  for (const path of ["pnpm-lock.yaml", ...sources.sort()]) {
    hash.update(readFileSync(join(root, path)));
  }
  return hash.digest("hex").slice(0, 16);
}
