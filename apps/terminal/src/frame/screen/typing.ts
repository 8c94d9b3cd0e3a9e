import { printable } from "@pegbox/core";

/** A line of text after one more key, or null if the key does not edit text. */
export function typeInto(text: string, key: string, longest: number): string | null {
  const characters = [...text];
  if (key === "Backspace") return characters.slice(0, -1).join("");
  if (key === "Ctrl+u") return "";
  if ([...key].length !== 1) return null;
  return characters.length < longest ? text + printable(key) : text;
}
