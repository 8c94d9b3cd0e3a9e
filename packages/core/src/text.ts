import { list, number } from "@pegbox/messages";

const LONGEST_QUOTE = 24;

/**
 * Folds what people type to one form: lower case, plain digits and dashes, no invisible marks.
 * @internal
 */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replaceAll("İ", "i")
    .trim()
    .toLowerCase();
}

/** As `tidy`, and without accents, for looking a word up: "ÇIK", "çık" and "cik" are one. */
export function fold(text: string): string {
  return tidy(text).normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
}

/** Tidy text, with a space for each bracket, quote or bar that a printed list has. */
export function unbracket(text: string): string {
  return tidy(text)
    .replace(/[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"'`|、]/gu, " ")
    .trim();
}

/** The items of a typed list, whether spaces, commas or dashes part them. @internal */
export function items(text: string): string[] {
  return tidy(text)
    .split(/[\s,;-]+/)
    .filter((item) => item !== "");
}

/** Text without the control characters that could drive a terminal or reorder a line. @internal */
export function printable(text: string): string {
  // Phones and keyboards add direction marks unseen. Only an override is put there on purpose.
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202D\u202E]/gu, "\uFFFD")
    .replace(/\p{Bidi_Control}/gu, "");
}

/** Someone's input, made short and safe to repeat in a message. @internal */
export function quote(text: string): string {
  // The cut may fall inside an emoji, whose first half then goes too.
  const start = text.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, "");
  return `"${printable(start)}${start === text ? "" : "…"}"`;
}

/**
 * `plural(1680, "code")` is "1,680 codes". English only: Pegbox's own words are in its catalogue.
 * @internal
 */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${thousands(count)} ${count === 1 ? one : many}`;
}

/** `thousands(1680)` is "1,680". @internal */
export function thousands(count: number): string {
  return number(count);
}

/** `listed(["a", "b", "c"], "or")` is "a, b or c". @internal */
export function listed(words: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  return list(words, joiner);
}
