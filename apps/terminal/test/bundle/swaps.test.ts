import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "tsdown";
import { expect, onTestFinished, test } from "vitest";
import { swaps } from "../../tsdown.swaps.ts";

test.each(swaps())("the build fails once $name matches nothing", async (plugin) => {
  const cwd = mkdtempSync(join(tmpdir(), "pegbox-swaps-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  // Yoga's file is still there, but no longer has the words that are replaced.
  const entry = "yoga-wasm-base64-esm.js";
  writeFileSync(join(cwd, entry), "export const canFetch = 'fetch' in globalThis;");
  const building = build({
    config: false,
    cwd,
    entry,
    plugins: [plugin],
    write: false,
    logLevel: "silent",
  });
  await expect(building).rejects.toThrow(`"${plugin.name}" no longer matches`);
});
