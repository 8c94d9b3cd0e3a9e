import { inDigits, ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { type Cell, type CellMoveType, parseCell, type Size } from "@pegbox/core/minesweeper";
import { m } from "@pegbox/messages/minesweeper-lines";
import { m as spoken } from "@pegbox/messages/minesweeper-spoken";
import { type TypedWords, verbFirst } from "../../../frame/plain/typedWords.ts";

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
  ["col", "column"],
  ["n", "numbers"],
  ["unflag", "clear"],
  ["giveup", "resign"],
  ["auto", "autoplay"],
  ["?", "help"],
  ["q", "quit"],
  ["exit", "quit"],
]);

const TURKISH: TypedWords = {
  reveal: "aç",
  flag: "bayrak",
  chord: "çevre",
  question: "soru",
  clear: "sil",
  look: "bak",
  autoplay: "otomatik",
  pause: "duraklat",
  export: "aktar",
  numbers: "sayılar",
  row: "satır",
  column: "sütun",
};

export type Request =
  | { readonly type: (typeof WORDS)[number] }
  | { readonly type: CellMoveType | "look"; readonly cell: Cell }
  | { readonly type: "row" | "column"; readonly at: number }
  | { readonly type: "numbers"; readonly at?: number }
  | { readonly type: "export"; readonly path: string };

/** The word may stand before the cell or after it. */
export function readRequest(size: Size, line: string): Result<Request> {
  const english = verbFirst(line.trim(), TURKISH);
  const path = /^export\b\s*(.*)$/is.exec(english)?.[1]?.replace(/^(["'])(.*)\1$/, "$2");
  if (path === "") return refuse("no-file", m.noFile());
  if (path !== undefined) return ok({ type: "export", path });

  const text = inDigits(tidy(english)).replace(/^give[\s-]+up$/, "giveup");
  const typed = /^[a-z?]+|[a-z]+$/.exec(text)?.[0] ?? "";
  const rest = text.replace(typed, "").replace(/^[\s,:]+|[\s,]+$/g, "");
  const name = typed === "?" && rest !== "" ? "question" : (SYNONYMS.get(typed) ?? typed);
  const word = WORDS.find((known) => known === name);
  if (word !== undefined && rest === "") return ok({ type: word });
  if (name === "numbers" && rest === "") return ok({ type: name });
  if (name === "numbers" || name === "row" || name === "column") return readLine(size, name, rest);
  const verb = VERBS.find((known) => known === name);
  if (verb === undefined) return refuse("unknown", m.notMove({ typed: quote(line) }));
  if (rest === "") return refuse("bad-cell", m.noCell({ verb }));
  const cell = parseCell(size, rest);
  return cell.ok ? ok({ type: verb, cell: cell.value }) : cell;
}

function readLine(size: Size, type: "row" | "column" | "numbers", typed: string): Result<Request> {
  const [way, lines] = type === "column" ? [type, size.width] : (["row", size.height] as const);
  if (/^\d+$/.test(typed) && Number(typed) < lines) return ok({ type, at: Number(typed) });
  return refuse("bad-line", spoken.badLine({ way, last: lines - 1 }));
}
