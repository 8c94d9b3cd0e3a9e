// Runs on install, before any TypeScript can, so it is plain JavaScript.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { compileArea } from "./compile.js";

const SOURCE = new URL("../en/", import.meta.url);
const OUTPUT = new URL("../generated/", import.meta.url);

/** @type {Map<string, string>} */
const modules = new Map();
/** @type {string[]} */
const codes = [];
for (const file of readdirSync(SOURCE).filter((name) => name.endsWith(".json"))) {
  const area = file.replace(/\.json$/, "");
  const messages = JSON.parse(readFileSync(new URL(file, SOURCE), "utf8"));
  modules.set(`${area}.ts`, compileArea(area, messages));
  codes.push(...Object.keys(messages).map((key) => `"${area}.${key}"`));
}
modules.set("codes.ts", `export type Code =\n  | ${codes.join("\n  | ")};\n`);

mkdirSync(OUTPUT, { recursive: true });
for (const file of readdirSync(OUTPUT)) if (!modules.has(file)) rmSync(new URL(file, OUTPUT));
for (const [file, code] of modules) writeFileSync(new URL(file, OUTPUT), code);
