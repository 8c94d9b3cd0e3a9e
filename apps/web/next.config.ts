import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { NextConfig } from "next";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants";
import { readSources } from "./tools/sources.ts";

const ROOT = join(import.meta.dirname, "..", "..");

/** Set by tools/exportSite.ts. */
const LANGUAGE = process.env.PEGBOX_EXPORT_LANGUAGE ?? "en";

/** Puts each area's translation in the place of its English. */
function translations(): Record<string, string> {
  if (LANGUAGE === "en") return {};
  const areas = readdirSync(join(ROOT, "packages", "messages", "en")).map((file) =>
    basename(file, ".json"),
  );
  return Object.fromEntries(
    areas.map((area) => [`@pegbox/messages/${area}`, `@pegbox/messages/${LANGUAGE}/${area}`]),
  );
}

/** Styles and workers stand beside the pages, and are no routes. */
const SHARED: NextConfig = { pageExtensions: ["tsx"], reactStrictMode: true };

const EXPORT: NextConfig = {
  ...SHARED,
  output: "export",
  distDir: LANGUAGE === "en" ? "dist/site" : `dist/site/${LANGUAGE}`,
  // On a file host a page's address ends in a slash, which Next's router would take off.
  skipTrailingSlashRedirect: true,
  // Next's own id is random, and instances behind one balancer must serve the same files.
  generateBuildId: () =>
    createHash("sha256")
      .update(LANGUAGE + readSources(ROOT))
      .digest("hex")
      .slice(0, 16),
  // The type checker is a task of its own, and running it twice would slow the first start.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: ROOT, resolveAlias: { "zod/mini": "./generated/zod.js", ...translations() } },
  experimental: {
    // With larger chunks, what the games share is copied into each game's, and statistics load them all.
    turbopackChunking: { minChunkSize: 12_000, requestCost: 30_000 },
    turbopackInputSourceMaps: false,
  },
};

export default function config(phase: string): NextConfig {
  return phase === PHASE_DEVELOPMENT_SERVER ? { ...SHARED, turbopack: { root: ROOT } } : EXPORT;
}
