import type { Code } from "../generated/codes.ts";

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

export function defineArea<T extends Table>(area: string, table: T): Area<T> {
  const makers = Object.entries(table).map(([key, words]) => {
    const code = `${area}.${key}`;
    known.set(code, words);
    return [key, (params?: object) => (params === undefined ? { code } : { code, params })];
  });
  return { t: table, m: Object.fromEntries(makers) };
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
