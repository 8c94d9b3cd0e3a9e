import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";
import { chunks } from "./tsdown.chunks.ts";
import { swaps } from "./tsdown.swaps.ts";

const require = createRequire(import.meta.url);

/** Every worker.ts among the games, named by its path: games/okey/worker.ts is "okey-worker". */
const workerEntries = readdirSync("src/games", { recursive: true, encoding: "utf8" })
  .map((path) => path.replace(/\.ts$/, "").split(/[\\/]/))
  .filter((parts) => parts.at(-1) === "worker")
  .map((parts) => [parts.join("-"), `src/games/${parts.join("/")}.ts`]);

export default defineConfig({
  // Each entry becomes dist/NAME.mjs, beside every chunk, so workers are found by `import.meta.url`.
  entry: { pegbox: "src/main.ts", ...Object.fromEntries(workerEntries) },
  platform: "node",
  target: "node20.20",
  minify: true,
  dts: false,
  // write-file-atomic uses __filename.
  shims: true,
  publint: { level: "warning", strict: true },
  define: { "process.env.NODE_ENV": '"production"' },
  // Everything is bundled, so the package has no dependencies to install or to resolve at start.
  deps: { onlyBundle: false },
  outputOptions: { codeSplitting: { groups: chunks } },
  inputOptions: {
    transform: {
      inject: {
        "Intl.Segmenter": [require.resolve("./src/frame/screen/segmenter.ts"), "Segmenter"],
      },
    },
  },
  plugins: [...swaps(), license({ thirdParty: { output: "dist/THIRD-PARTY-NOTICES.txt" } })],
});
