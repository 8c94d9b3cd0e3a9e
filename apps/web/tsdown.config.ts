import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

// The server. Next builds the pages, into dist/site beside it.
export default defineConfig({
  entry: {
    main: "src/server/main.ts",
    dev: "src/server/dev.ts",
    child: "src/server/child.ts",
    "copy-site": "src/server/copySite.ts",
    "bot-worker": "src/server/botWorker.ts",
  },
  outDir: "dist/server",
  platform: "node",
  target: "node20.20",
  dts: false,
  // pino uses __dirname.
  shims: true,
  logLevel: "warn",
  // libsql finds its binary by itself, pg asks for pg-native only if told to, and Next is for dev.
  deps: {
    alwaysBundle: [/^@pegbox\//, "env-paths"],
    neverBundle: ["libsql", "pg-native", "next"],
    onlyBundle: false,
  },
  plugins: [license({ thirdParty: { output: "dist/server/THIRD-PARTY-NOTICES.txt" } })],
});
