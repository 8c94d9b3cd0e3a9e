import { join } from "node:path";
import type { NextConfig } from "next";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants";
import { hashSources } from "./tools/hashSources.ts";

const ROOT = join(import.meta.dirname, "..", "..");

const EXPORT: NextConfig = {
  output: "export",
  distDir: "dist/site",
  // Next's own id is random, and instances behind one balancer must serve the same files.
  generateBuildId: () => hashSources(ROOT),
  // The type checker is a task of its own, and running it twice would slow the first start.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // Fewer chunks compress better, which is worth several kB a page.
    turbopackChunking: { minChunkSize: 100_000, maxMergeChunkSize: 300_000 },
    turbopackSourceMaps: false,
    turbopackInputSourceMaps: false,
  },
};

export default function config(phase: string): NextConfig {
  return {
    poweredByHeader: false,
    turbopack: { root: ROOT },
    ...(phase === PHASE_DEVELOPMENT_SERVER ? {} : EXPORT),
  };
}
