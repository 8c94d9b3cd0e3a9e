import { createRequire } from "node:module";
import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";
import { swaps } from "./tsdown.swaps.ts";

const require = createRequire(import.meta.url);

export default defineConfig({
  // Each entry becomes dist/NAME.mjs, beside every chunk, so workers are found by `import.meta.url`.
  entry: {
    pegbox: "src/main.ts",
    "mastermind-worker": "src/games/mastermind/worker.ts",
    "minesweeper-worker": "src/games/minesweeper/worker.ts",
    "okey-worker": "src/games/okey/worker.ts",
    "mastermind-teammate": "src/games/mastermind/strategy/teammate.ts",
    "minesweeper-autoplay": "src/games/minesweeper/commands/worker.ts",
  },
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
  outputOptions: {
    // Each file costs a short command over a millisecond, so what they all load travels in two.
    codeSplitting: {
      groups: [
        {
          name: "basics",
          test: /core[\\/]src[\\/](text|result|mastermind[\\/](rules|move|code|feedback|row)|minesweeper[\\/]rules)\.ts$/,
        },
        {
          name: "commands",
          test: /terminal[\\/]src[\\/](frame[\\/](exit|output)|\w+[\\/]\w+[\\/](flags|games))\.ts$/,
        },
      ],
    },
  },
  inputOptions: {
    transform: {
      inject: {
        "Intl.Segmenter": [require.resolve("./src/frame/screen/segmenter.ts"), "Segmenter"],
      },
    },
  },
  plugins: [...swaps(), license({ thirdParty: { output: "dist/THIRD-PARTY-NOTICES.txt" } })],
});
