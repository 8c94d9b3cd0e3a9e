import { compileMessage, compileTranslation } from "./compile.js";

/** @typedef {Record<string, Record<string, string>>} Catalogue A language's messages, by area and key. */

const HELPERS = "calendarDate, decimal, list, number, plural, text, type Word";

/**
 * Turns the catalogues into the sources of TypeScript modules: AREA.ts in English, and for any
 * other language both LANGUAGE/AREA.ts, to stand in for it, and LANGUAGE.ts with every area.
 * @param {Record<string, Catalogue>} catalogues By language.
 * @returns {{ modules: Map<string, string>, faults: string[] }}
 */
export function buildModules({ en: english = {}, ...others }) {
  /** @type {Map<string, string>} */
  const modules = new Map();
  /** @type {string[]} */
  const faults = [];

  /**
   * @param {string} file
   * @param {Record<string, string>} originals
   * @param {(source: string, key: string) => string} compile
   */
  function table(file, originals, compile) {
    const entries = Object.entries(originals).map(([key, source]) => {
      const comment = JSON.stringify(source).slice(1, -1).replaceAll("*/", "*\\/");
      try {
        return `  /** ${comment} */\n  ${key}: ${compile(source, key)},\n`;
      } catch (error) {
        faults.push(`${file}: ${key}: ${error instanceof Error ? error.message : error}`);
        return "";
      }
    });
    return `{\n${entries.join("")}}`;
  }

  for (const [area, messages] of Object.entries(english)) {
    const words = table(`en/${area}.json`, messages, (source, key) => {
      if (!/^[a-z]\w*$/.test(key)) throw new Error("A key is one word, in camelCase.");
      return compileMessage(source);
    });
    modules.set(`${area}.ts`, areaModule("en", area, words));
  }
  const codes = codesOf(english).map(([area, key]) => `"${area}.${key}"`);
  modules.set("codes.ts", `export type Code =\n  | ${codes.join("\n  | ")};\n`);
  // No translation can be checked against English that is itself at fault.
  if (faults.length > 0) return { modules, faults };

  for (const [language, catalogue] of Object.entries(others)) {
    const tables = Object.entries(english).map(([area, originals]) => {
      const words = table(`${language}/${area}.json`, originals, (original, key) => {
        const source = catalogue[area]?.[key];
        if (source === undefined) throw new Error("It is missing.");
        return compileTranslation(source, language, original);
      });
      modules.set(`${language}/${area}.ts`, areaModule(language, area, words));
      return `"${area}": ${words},\n`;
    });
    modules.set(
      `${language}.ts`,
      `import { ${HELPERS} } from "../src/index.ts";\nexport const areas = {\n${tables.join("")}};\n`,
    );
    for (const [area, key] of codesOf(catalogue)) {
      if (english[area]?.[key] !== undefined) continue;
      faults.push(`${language}/${area}.json: ${key}: The English has no such message.`);
    }
  }
  return { modules, faults };
}

/**
 * @param {string} language
 * @param {string} area
 * @param {string} words
 */
function areaModule(language, area, words) {
  const runtime = language === "en" ? "../src/index.ts" : "../../src/index.ts";
  return [
    `// Built from ${language}/${area}.json.`,
    `import { defineArea, setLanguage, ${HELPERS} } from "${runtime}";`,
    ...(language === "en" ? [] : [`setLanguage("${language}");`]),
    `export const { t, m } = defineArea("${area}", ${words});\n`,
  ].join("\n");
}

/**
 * @param {Catalogue} catalogue
 * @returns {(readonly [area: string, key: string])[]}
 */
function codesOf(catalogue) {
  return Object.entries(catalogue).flatMap(([area, messages]) =>
    Object.keys(messages).map((key) => /** @type {const} */ ([area, key])),
  );
}
