import { stripVTControlCharacters } from "node:util";
import wrapAnsi from "wrap-ansi";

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
  return wrapAnsi(text, width, { hard: true }).split("\n");
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
