import { parse } from "@messageformat/parser";

/** @typedef {import("@messageformat/parser").Token} Token */

/**
 * What a message does with its parameters.
 * @typedef {object} Usage
 * @property {string} language
 * @property {Map<string, string>} types The type of each, by name.
 * @property {Set<string>} shown Those that appear in the words, and do not just choose them.
 */

const JOINERS = ["and", "or", "comma"];

/**
 * @param {string} source An ICU message in English.
 * @returns {string} A function from the message's parameters to its words.
 */
export function compileMessage(source) {
  const { body, types } = read(source, "en");
  return `${signature(types)} => ${body}`;
}

/**
 * As `compileMessage`. A translation takes the parameters of its original, and must fit them.
 * @param {string} source
 * @param {string} language
 * @param {string} english
 * @returns {string}
 */
export function compileTranslation(source, language, english) {
  const original = read(english, "en");
  const { body, types, shown } = read(source, language);
  for (const [name, wanted] of types) {
    const given = original.types.get(name);
    if (given === undefined) throw new Error(`The English has no {${name}}.`);
    if (!fits(given, wanted)) throw new Error(`{${name}} is ${given}, and is used as ${wanted}.`);
  }
  for (const [name, type] of original.types) {
    // A language may have no use for a plural.
    const lost = original.shown.has(name)
      ? !shown.has(name)
      : type !== "number" && !types.has(name);
    if (lost) throw new Error(`{${name}} is left out.`);
  }
  return `${signature(types.size === 0 ? types : original.types)} => ${body}`;
}

/**
 * @param {string} given
 * @param {string} wanted
 * @returns {boolean}
 */
function fits(given, wanted) {
  const isChoice = given === "string" || given.startsWith('"');
  if (wanted === "Word") return isChoice || given === "Word" || given === "number";
  if (wanted === "string") return isChoice || given === "boolean";
  return given.split(" | ").sort().join() === wanted.split(" | ").sort().join();
}

/**
 * @param {string} source
 * @param {string} language
 * @returns {Usage & { body: string }}
 */
function read(source, language) {
  /** @type {Usage} */
  const usage = { language, types: new Map(), shown: new Set() };
  // Which plurals a language has is Intl's to say.
  const cardinal = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  return { ...usage, body: template(parse(source, { cardinal }), usage, "") };
}

/** @param {Usage["types"]} types */
function signature(types) {
  const fields = [...types].map(([name, type]) => `${name}: ${type}`).join("; ");
  return `(${fields && `p: { ${fields} }`})`;
}

/**
 * @param {Token[]} tokens
 * @param {Usage} usage
 * @param {string} count The parameter that # stands for.
 * @returns {string}
 */
function template(tokens, usage, count) {
  const parts = tokens.map((token) =>
    token.type === "content"
      ? token.value.replace(/[\\`$]/g, "\\$&")
      : `\${${expression(token, usage, count)}}`,
  );
  return `text\`${parts.join("")}\``;
}

/**
 * @param {Exclude<Token, { type: "content" }>} token
 * @param {Usage} usage
 * @param {string} count
 * @returns {string}
 */
function expression(token, usage, count) {
  const { language, types, shown } = usage;
  const arg = token.type === "octothorpe" ? count : token.arg;
  const value = `p.${arg}`;
  if (!("cases" in token)) shown.add(arg);
  if (token.type === "octothorpe") return `number(${value})`;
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
    if (token.key === "number" && /^::\.0+$/.test(joiner)) {
      // A stored message may hold its figure as text, such as "12.50".
      types.set(arg, "Word");
      return `decimal(Number(${value}), ${joiner.length - "::.".length})`;
    }
    if (token.key === "date" && style === undefined) {
      types.set(arg, "Word");
      return `calendarDate(String(${value}))`;
    }
    if (token.key !== "list" || !JOINERS.includes(joiner)) {
      throw new Error(`{${arg}} may be a number, a date, or a list with ${JOINERS.join(", ")}.`);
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
    const words = template(token.cases[at]?.tokens ?? [], usage, isPlural ? arg : count);
    if (at === keys.length - 1) return words;
    if (!isPlural) return `${value} === ${isSwitch ? key : `"${key}"`} ? ${words}`;
    // English does without Intl, to start sooner.
    return key.startsWith("=") || language === "en"
      ? `${value} === ${key.replace("one", "1").replace("=", "")} ? ${words}`
      : `plural(${value}) === "${key}" ? ${words}`;
  });
  return branches.join(" : ");
}
