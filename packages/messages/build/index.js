// Runs on install, before any TypeScript can, so it is plain JavaScript.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildModules } from "./modules.js";

const ROOT = join(import.meta.dirname, "..");
const OUTPUT = join(ROOT, "generated");

const languages = readdirSync(ROOT).filter((name) => /^[a-z]{2}$/.test(name));
const { modules, faults } = buildModules(
  Object.fromEntries(languages.map((language) => [language, readCatalogue(language)])),
);

rmSync(OUTPUT, { recursive: true, force: true });
for (const [file, code] of modules) {
  mkdirSync(dirname(join(OUTPUT, file)), { recursive: true });
  writeFileSync(join(OUTPUT, file), code);
}
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;

/**
 * @param {string} language
 * @returns {import("./modules.js").Catalogue}
 */
function readCatalogue(language) {
  const files = readdirSync(join(ROOT, language)).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(
    files.map((file) => [
      file.replace(/\.json$/, ""),
      JSON.parse(readFileSync(join(ROOT, language, file), "utf8")),
    ]),
  );
}
