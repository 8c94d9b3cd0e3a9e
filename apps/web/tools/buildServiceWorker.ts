import { createHash } from "node:crypto";
import { join } from "node:path";
import { getManifest } from "@serwist/build";
import { build } from "tsdown";
import type { Build } from "../src/offline/build.ts";

const HASHED = "/_next/static/";

/** Writes sw.js with the list of files inside it, so a browser sees a new build as a new worker. */
export async function buildServiceWorker(site: string): Promise<void> {
  await build({
    config: false,
    entry: { sw: join(import.meta.dirname, "..", "src", "offline", "serviceWorker.ts") },
    outDir: site,
    clean: false,
    format: "iife",
    outputOptions: { entryFileNames: "[name].js" },
    platform: "browser",
    minify: true,
    dts: false,
    logLevel: "warn",
    define: { BUILD: JSON.stringify(await listBuild(site)) },
  });
}

async function listBuild(site: string): Promise<Build> {
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ["**/*.{html,webmanifest,js,css,wasm,woff2,svg}", "icons/192.png"],
    globIgnores: ["**/{404,500}.html", "**/table/**", "sw.js"],
  });
  // A warning means that a file was left out.
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  const revisions = manifestEntries.map(({ url, revision }) => `${url} ${revision}`).sort();
  const paths = manifestEntries.map(({ url }) => `/${url.replace(/(^index)?\.html$/, "")}`).sort();
  return {
    version: createHash("sha256").update(revisions.join()).digest("hex").slice(0, 16),
    pages: paths.filter((path) => !path.startsWith(HASHED)),
    files: paths.filter((path) => path.startsWith(HASHED)),
  };
}
