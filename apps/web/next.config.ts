import { createHash } from "node:crypto";
import { join } from "node:path";
import type { NextConfig } from "next";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants";
import { readSources } from "./tools/sources.ts";

const ROOT = join(import.meta.dirname, "..", "..");

const EXPORT: NextConfig = {
  output: "export",
  // The pseudo-language test exports a second copy.
  distDir: process.env.PEGBOX_EXPORT_DIR ?? "dist/site",
  // Next's own id is random, and instances behind one balancer must serve the same files.
  generateBuildId: () => createHash("sha256").update(readSources(ROOT)).digest("hex").slice(0, 16),
  // The type checker is a task of its own, and running it twice would slow the first start.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: ROOT, resolveAlias: { "zod/mini": "./generated/zod.js" } },
  experimental: {
    // Fewer chunks compress better, which is worth several kB a page.
    turbopackChunking: { minChunkSize: 100_000, maxMergeChunkSize: 300_000 },
    turbopackInputSourceMaps: false,
  },
};

export default function config(phase: string): NextConfig {
  return phase === PHASE_DEVELOPMENT_SERVER ? { turbopack: { root: ROOT } } : EXPORT;
}
