import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

/** All that local play needs, as paths on the site. */
export interface Build {
  readonly version: string;
  /** The same paths in every version. */
  readonly pages: readonly string[];
  /** Named after their contents, so that versions never clash. */
  readonly files: readonly string[];
}

const EXTRAS = ["/manifest.webmanifest", "/icon.svg", "/icons/192.png"];

/** Runs while Next renders the static pages, by when it has written every script and style. */
export function listBuild(): Build {
  const output = join(/* turbopackIgnore: true */ process.cwd(), ".next");
  const files = readdirSync(join(output, "static"), { recursive: true, encoding: "utf8" })
    .map((name) => `/_next/static/${name.replaceAll(sep, "/")}`)
    .filter((path) => /\.(js|css|wasm|woff2|svg)$/.test(path) && !path.includes("service-worker"))
    .sort();
  const routes = readFileSync(join(output, "server", "app-paths-manifest.json"), "utf8");
  const pages = Object.keys(JSON.parse(routes))
    .filter((route) => route.endsWith("/page") && !/\/[[_]/.test(route))
    .map((route) => route.slice(0, -"/page".length) || "/");
  // One folder among the files is named after the build's id.
  const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 16);
  return { version, pages: [...pages, ...EXTRAS], files };
}
