import { t } from "@pegbox/messages/terminal-commands";
import type { GlobalFlags } from "./flags.ts";

export function print(...lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function warn(warning: string | null): void {
  if (warning !== null) process.stderr.write(`${t.warning({ warning })}\n`);
}

/** Prints a command's answer: the value under `--json`, and otherwise the lines. */
export function answer(flags: GlobalFlags, value: unknown, lines: () => readonly string[]): void {
  if (flags.json) print(JSON.stringify(value));
  else print(...lines());
}

/** A table's row as a sentence, for the ear. */
export function speakRow(cells: readonly string[]): string {
  return t.spokenRow({ cells: cells.filter((cell) => cell !== "") });
}

/** Rows in columns or, for the ear, as sentences. */
export function listRows(rows: readonly (readonly string[])[], byEar: boolean): string[] {
  return byEar ? rows.map(speakRow) : tabulate(rows, "l".repeat(rows[0]?.length ?? 0));
}

/** Lines up cells in columns. Those whose letter in `alignment` is "r" stand to the right. */
export function tabulate(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = [...alignment].map((_, at) =>
    Math.max(...rows.map((row) => row[at]?.length ?? 0)),
  );
  const pad = (cell: string, at: number): string =>
    alignment[at] === "r" ? cell.padStart(widths[at] ?? 0) : cell.padEnd(widths[at] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
