import { createRequire } from "node:module";
import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

const require = createRequire(import.meta.url);

export default defineConfig({
  // Each entry becomes dist/NAME.mjs, beside every chunk, so workers are found by `import.meta.url`.
  entry: {
    pegbox: "src/main.ts",
    "mastermind-worker": "src/mastermind/worker.ts",
    "minesweeper-worker": "src/minesweeper/worker.ts",
    "okey-worker": "src/okey/worker.ts",
    "mastermind-teammate": "src/mastermind/strategy/teammate.ts",
    "minesweeper-autoplay": "src/minesweeper/commands/worker.ts",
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
  // Ink measures every character of every frame, and string-width is slow to load and to run.
  alias: { "string-width": require.resolve("fast-string-width") },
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
          test: /terminal[\\/]src[\\/](frame[\\/](exit|output)|\w+[\\/](flags|games))\.ts$/,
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
  plugins: [
    {
      // Yoga would fetch its own inlined WebAssembly, and so load Node's whole HTTP client.
      name: "keep-yoga-from-fetch",
      transform: {
        filter: { id: /yoga-wasm-base64-esm\.js$/ },
        handler: (code: string) => code.replaceAll("typeof fetch", '"undefined"'),
      },
    },
    {
      name: "leave-out-ink-devtools",
      load: { filter: { id: /ink[\\/]build[\\/]devtools\.js$/ }, handler: () => "" },
    },
    license({ thirdParty: { output: "dist/THIRD-PARTY-NOTICES.txt" } }),
  ],
});
