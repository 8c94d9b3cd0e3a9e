import { join } from "node:path";
import type { NextConfig } from "next";

// Static pages carry inline scripts that can have no nonce, and the solver is WebAssembly.
const SCRIPTS = `'self' 'unsafe-inline' ${process.env.NODE_ENV === "development" ? "'unsafe-eval'" : "'wasm-unsafe-eval'"}`;

const SECURITY_HEADERS = {
  "Content-Security-Policy": [
    "default-src 'self'",
    `script-src ${SCRIPTS}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; "),
  // A table's address is its invitation.
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

const config: NextConfig = {
  poweredByHeader: false,
  serverExternalPackages: ["libsql"],
  headers: async () => [
    {
      source: "/:path*",
      headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })),
    },
  ],
  // The type checker is a task of its own, and running it twice would slow the first start.
  typescript: { ignoreBuildErrors: true },
  // Fewer chunks compress better, which is worth several kB of each page's 200.
  experimental: { turbopackChunking: { minChunkSize: 100_000, maxMergeChunkSize: 300_000 } },
  turbopack: { root: join(import.meta.dirname, "..", "..") },
};

export default config;
