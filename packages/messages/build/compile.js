import { parse } from "@messageformat/parser";

/** @typedef {import("@messageformat/parser").Token} Token */
/** @typedef {Map<string, string>} Types The type of each parameter, by name. */

const JOINERS = ["and", "or", "comma"];

/**
 * Turns an area's ICU messages into the source of a TypeScript module.
 * @param {string} area
 * @param {Record<string, string>} messages
 * @returns {string}
 */
export function compileArea(area, messages) {
  const entries = Object.entries(messages).map(([key, source]) => {
    try {
      if (!/^[a-z]\w*$/.test(key)) throw new Error("A key is one word, in camelCase.");
      const comment = JSON.stringify(source).slice(1, -1).replaceAll("*/", "*\\/");
      return `  /** ${comment} */\n  ${key}: ${compileMessage(source)},\n`;
    } catch (error) {
      throw new Error(`The message ${area}.${key} does not compile.`, { cause: error });
    }
  });
  return [
    `// Built from ../en/${area}.json.`,
    'import { defineArea, list, number, text, type Word } from "../src/index.ts";',
    `export const { t, m } = defineArea("${area}", {\n${entries.join("")}});\n`,
  ].join("\n");
}

/**
 * @param {string} source
 * @returns {string} A function from the message's parameters to its words.
 */
export function compileMessage(source) {
  /** @type {Types} */
  const types = new Map();
  const body = template(parse(source, { cardinal: ["one", "other"] }), types, "");
  const fields = [...types].map(([name, type]) => `${name}: ${type}`).join("; ");
  return `(${fields && `p: { ${fields} }`}) => ${body}`;
}

/**
 * @param {Token[]} tokens
 * @param {Types} types
 * @param {string} count What # stands for.
 * @returns {string}
 */
function template(tokens, types, count) {
  const parts = tokens.map((token) =>
    token.type === "content"
      ? token.value.replace(/[\\`$]/g, "\\$&")
      : `\${${expression(token, types, count)}}`,
  );
  return `text\`${parts.join("")}\``;
}

/**
 * @param {Exclude<Token, { type: "content" }>} token
 * @param {Types} types
 * @param {string} count
 * @returns {string}
 */
function expression(token, types, count) {
  if (token.type === "octothorpe") return `number(${count})`;
  const { arg } = token;
  const value = `p.${arg}`;
  if (token.type === "argument") {
    if (!types.has(arg)) types.set(arg, "Word");
    return value;
  }
  if (token.type === "function") {
    const [style] = token.param ?? [];
    const joiner = style?.type === "content" ? style.value.trim() : "and";
    if (token.key === "number" && style === undefined) {
      types.set(arg, "number");
      return `number(${value})`;
    }
    if (token.key !== "list" || !JOINERS.includes(joiner)) {
      throw new Error(`{${arg}} may be a number, or a list with ${JOINERS.join(", ")}.`);
    }
    types.set(arg, "readonly Word[]");
    return `list(${value}, "${joiner}")`;
  }
  // ICU allows no dash in a case, so an underscore stands for one.
  const keys = token.cases.map(({ key }) => key.replaceAll("_", "-"));
  const isPlural = token.type === "plural";
  if (token.type === "selectordinal" || (isPlural && keys.at(-1) !== "other")) {
    throw new Error(`{${arg}} must be a select, or a plural that ends with "other".`);
  }
  const isSwitch = keys.includes("true") || keys.includes("false");
  if (isSwitch && keys.length !== 2) throw new Error(`{${arg}} needs both true and false.`);
  // A select without "other" takes only its own cases, so the type checker finds a missing one.
  const cases = keys.includes("other") ? "string" : keys.map((key) => `"${key}"`).join(" | ");
  types.set(arg, isPlural ? "number" : isSwitch ? "boolean" : cases);
  const branches = keys.map((key, at) => {
    const words = template(token.cases[at]?.tokens ?? [], types, isPlural ? value : count);
    if (at === keys.length - 1) return words;
    const wanted = isPlural
      ? key.replace("one", "1").replace("=", "")
      : isSwitch
        ? key
        : `"${key}"`;
    return `${value} === ${wanted} ? ${words}`;
  });
  return branches.join(" : ");
}
