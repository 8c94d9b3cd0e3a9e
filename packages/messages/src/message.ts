import type { Code } from "../generated/codes.ts";
import { type Language, setLanguage } from "./language.ts";

/** Something to say, as plain data. It can be stored or sent, and becomes words with `say`. */
export interface Message {
  readonly code: Code;
  readonly params?: Readonly<Record<string, Word | boolean | readonly Word[]>>;
}

/** What can stand in a sentence: a name, a figure, notation, or another message. */
export type Word = string | number | Message;

type Table = Readonly<Record<string, (params: never) => string>>;

/** One file of the catalogue. */
interface Area<T extends Table> {
  /** Gives each message as words. */
  readonly t: T;
  /** Gives each message as data. */
  readonly m: { readonly [Key in keyof T]: (...params: Parameters<T[Key]>) => Message };
}

/** Only the areas that have been imported, so a page carries no others. */
const known = new Map<string, Table[string]>();

let translation: Readonly<Record<string, Table>> = {};

export function defineArea<T extends Table>(area: string, table: T): Area<T> {
  const t: Record<string, Table[string]> = {};
  const m: Record<string, (params?: object) => object> = {};
  for (const [key, own] of Object.entries(table)) {
    const code = `${area}.${key}`;
    // Looked up at each call, since a module may keep `t.key` from before the language is known.
    t[key] = (params) => (translation[area]?.[key] ?? own)(params);
    m[key] = (params) => (params === undefined ? { code } : { code, params });
    known.set(code, t[key]);
  }
  return { t, m } as unknown as Area<T>;
}

/** Has every area, imported yet or not, speak from these tables. */
export function translate(language: Language, areas: typeof translation): void {
  setLanguage(language);
  translation = areas;
}

export function say(word: Word): string {
  if (typeof word === "string" || typeof word === "number") return String(word);
  const { code, params } = word;
  const words = known.get(code);
  if (words === undefined) throw new Error(`The area of the message ${code} is not imported`);
  return words(params as never);
}

/** As `say`, for a message from outside, which may be of another version or no message at all. */
export function sayIfKnown(data: unknown): string | undefined {
  try {
    return typeof data === "object" ? say(data as Message) : undefined;
  } catch {
    return undefined;
  }
}

/** The tests put a pseudo-language here, to show up any words that are not the catalogue's. */
const { pegboxPseudo } = globalThis as { pegboxPseudo?(words: string): string };

/** The tag of every compiled message. */
export function text(parts: TemplateStringsArray, ...words: readonly Word[]): string {
  const own = pegboxPseudo ? parts.map(pegboxPseudo) : parts;
  return String.raw({ raw: own }, ...words.map(say));
}
