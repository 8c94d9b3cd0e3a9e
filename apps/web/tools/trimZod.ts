// Runs before Next. Turbopack cannot drop the unused parts of zod, which are half of it and on
// every page, so next.config.ts gives it a copy that holds only what the sources name.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";
import * as zod from "zod/mini";
import { readSources } from "./sources.ts";

const GENERATED = join(import.meta.dirname, "..", "generated");
const ENTRY = join(GENERATED, "zod-names.js");

const named = new Set(readSources(join(GENERATED, "..", "..", "..")).match(/(?<=\bz\s*\.)\w+/g));
// `core` is the whole library, and is named only in types.
const used = Object.keys(zod).filter((name) => named.has(name) && name !== "core");

mkdirSync(GENERATED, { recursive: true });
writeFileSync(ENTRY, `export { ${used.join(", ")} } from "zod/mini";\n`);
await build({
  config: false,
  entry: { zod: ENTRY },
  outDir: GENERATED,
  clean: false,
  platform: "browser",
  deps: { onlyBundle: ["zod"] },
  dts: false,
  logLevel: "warn",
});
