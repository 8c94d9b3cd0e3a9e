import { stripVTControlCharacters } from "node:util";
import wrapAnsi from "wrap-ansi";

const ESC = "\x1b";
const STYLE = new RegExp(`${ESC}\\[[\\d;]*m`, "g");

/** The width of painted text whose characters are each one column wide. */
export function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}

export function spaces(count: number): string {
  return " ".repeat(Math.max(0, count));
}

export function padEnd(text: string, width: number): string {
  return text + spaces(width - widthOf(text));
}

export function centre(text: string, width: number): string {
  return padEnd(spaces(Math.floor((width - widthOf(text)) / 2)) + text, width);
}

export function wrap(text: string, width: number): string[] {
  // wrap-ansi carries only the innermost style over a break, so each line repeats all before it.
  let styles = "";
  return wrapAnsi(text, width, { hard: true })
    .split("\n")
    .map((line) => {
      const painted = styles + line;
      styles += line.match(STYLE)?.join("") ?? "";
      return styles === "" ? line : `${painted}${ESC}[0m`;
    });
}

/** Blocks of painted lines as columns of one width. */
export function sideBySide(
  blocks: readonly (readonly string[])[],
  width: number,
  gap: number,
): string[] {
  return Array.from({ length: Math.max(...blocks.map((block) => block.length)) }, (_, row) =>
    blocks.map((block) => padEnd(block[row] ?? "", width)).join(spaces(gap)),
  );
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
