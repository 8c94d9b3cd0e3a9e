import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { type Cell, type CellMoveType, parseCell, type Size } from "@pegbox/core/minesweeper";

export const HELP: readonly string[] = [
  "ROW COLUMN            reveal a cell, counting from 0: 3 4",
  "flag ROW COLUMN       put a flag on, or take it off (f for short)",
  "chord ROW COLUMN      reveal around a number whose flags add up (c for short)",
  "question ROW COLUMN   put a question mark on",
  "clear ROW COLUMN      take a mark off",
  "look ROW COLUMN       say what is around a cell",
  "board                 draw the board again",
  "hint                  a safe cell and why, or the best guess",
  "odds                  each hidden cell's chance of a mine",
  "autoplay              let the computer finish the game",
  "pause                 stop the timer until the next line",
  "export FILE           write the board as an MBF file when the game ends",
  "give up, rules, help, quit",
  "On the board, # is a revealed cell with no mine beside it, F a flag, * a mine and ! a wrong flag.",
];

const WORDS = [
  "board",
  "hint",
  "odds",
  "autoplay",
  "pause",
  "resign",
  "rules",
  "help",
  "quit",
] as const;
const VERBS = ["reveal", "flag", "chord", "question", "clear", "look"] as const;

const SYNONYMS = new Map([
  ["", "reveal"],
  ["r", "reveal"],
  ["open", "reveal"],
  ["f", "flag"],
  ["c", "chord"],
  ["unflag", "clear"],
  ["giveup", "resign"],
  ["auto", "autoplay"],
  ["?", "help"],
  ["q", "quit"],
  ["exit", "quit"],
]);

export type Request =
  | { readonly type: (typeof WORDS)[number] }
  | { readonly type: CellMoveType | "look"; readonly cell: Cell }
  | { readonly type: "export"; readonly path: string };

/** The word may stand before the cell or after it. */
export function readRequest(size: Size, line: string): Result<Request> {
  const path = /^export\b\s*(.*)$/is.exec(line.trim())?.[1]?.replace(/^(["'])(.*)\1$/, "$2");
  if (path === "") return refuse("no-file", "Name a file, as in: export board.mbf");
  if (path !== undefined) return ok({ type: "export", path });

  const text = tidy(line).replace(/^give[\s-]+up$/, "giveup");
  const typed = /^[a-z?]+|[a-z]+$/.exec(text)?.[0] ?? "";
  const rest = text.replace(typed, "").replace(/^[\s,:]+|[\s,]+$/g, "");
  const name = typed === "?" && rest !== "" ? "question" : (SYNONYMS.get(typed) ?? typed);
  const word = WORDS.find((known) => known === name);
  if (word !== undefined && rest === "") return ok({ type: word });
  const verb = VERBS.find((known) => known === name);
  if (verb === undefined) {
    return refuse("unknown", `${quote(line)} is not a move. Type a row and a column, or help.`);
  }
  if (rest === "") return refuse("bad-cell", `Give a row and a column, as in: ${verb} 1 0`);
  const cell = parseCell(size, rest);
  return cell.ok ? ok({ type: verb, cell: cell.value }) : cell;
}
