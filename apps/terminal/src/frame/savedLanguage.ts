import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "./dataFolder.ts";

/** Reads the setting straight from its file, since loading the store would slow a short command. */
export function savedLanguage(): unknown {
  try {
    const text = readFileSync(join(dataFolder(), "preferences", "settings.json"), "utf8");
    return JSON.parse(text).value.language;
  } catch {
    return undefined;
  }
}
