// Intl would do, but its first use takes 30 ms, which doubles the start-up time of a short command.
import { say, text, type Word } from "./message.ts";

/** A whole number, with its thousands set apart. */
export function number(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "a, b and c", "a, b or c", or "a, b, c". */
export function list(words: readonly Word[], joiner: "and" | "or" | "comma" = "and"): string {
  const said = words.map(say);
  if (said.length < 2 || joiner === "comma") return said.join(", ");
  const [most, last = ""] = [said.slice(0, -1).join(", "), said.at(-1)];
  return joiner === "and" ? text`${most} and ${last}` : text`${most} or ${last}`;
}
