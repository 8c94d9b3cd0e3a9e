import { items, messageOf, ok, quote, type Result, refuse, unbracket, unwrap } from "@pegbox/core";
import {
  type Board,
  type Code,
  LIMITS,
  parseCode,
  parseFeedback,
  parseRow,
  parseRows,
  type Row,
} from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-commands";
import { reject } from "../../../frame/exit.ts";
import { warn } from "../../../frame/output.ts";

/** Room for a code and the longest game, with every peg spelled out. */
const MOST_CHARACTERS = (LIMITS.turns.most + 1) * 200;

/** Reads codes from a command's words, whether a code is one word, several, or part of one. */
export function readCodes(board: Board, words: readonly string[]): Code[] {
  checkLength(words);
  return unwrap(
    groupCodes(
      board,
      words.filter((word) => items(unbracket(word)).length > 0),
    ),
  );
}

function groupCodes(board: Board, words: readonly string[]): Result<Code[]> {
  const codes: Code[] = [];
  for (let at = 0; at < words.length; ) {
    const parts = items(unbracket(words[at] ?? ""));
    const spelled = parts.length === 1 && parseCode({ ...board, pegs: 1 }, parts[0] ?? "").ok;
    const taken = spelled ? board.pegs : 1;
    const text = words.slice(at, at + taken).join(" ");
    const code = parseCode(board, text);
    if (code.ok) codes.push(code.value);
    else {
      const several = parts.length > 1 ? groupCodes(board, parts) : code;
      if (!several.ok)
        return refuse(
          code.error.code,
          m.badCode({ text: quote(text), why: messageOf(code.error) }),
        );
      codes.push(...several.value);
    }
    at += taken;
  }
  return ok(codes);
}

/** Reads rows such as RGBY=1B2W, wherever the shell has split them. */
export function readRows(board: Board, words: readonly string[]): Row[] {
  checkLength(words);
  const typed = words.map((word) => word.normalize("NFKC"));
  const { rows, notes } = unwrap(parseRows(board, groupRows(board, typed)));
  for (const note of notes) warn(say(note));
  return rows;
}

function groupRows(board: Board, words: readonly string[]): readonly string[] {
  if (words.every((word) => /^[^=:]+[=:][^=:]+$/.test(word))) return words;
  const lines = words.flatMap((word) => word.split(/[\r\n]+/)).filter((line) => line.trim() !== "");
  if (lines.every((line) => parseRow(board, line).ok)) return lines;
  const text = words.join(" ");
  // Printed rows have no equals sign, and end with their feedback.
  if (!/[=:]/.test(text)) return text.trim().split(/(?<=\d[abw] ?\d\d?[bcw])[\s,;]+/i);
  return regroupRows(board, text);
}

/** Between two equals signs stand a feedback and then a guess, whose length is known. */
function regroupRows(board: Board, text: string): string[] {
  const [first = "", ...pieces] = text.split(/[=:]/);
  const last = pieces.pop();
  const rows: string[] = [];
  let guess = first;
  for (const piece of pieces) {
    const parts = piece.trim().split(/\s+/);
    const from = (at: number): string => parts.slice(at).join(" ");
    const upTo = (at: number): string => parts.slice(0, at).join(" ");
    const cuts = [...parts.keys()].slice(-board.pegs);
    const cut =
      cuts.find((at) => parseCode(board, from(at)).ok) ??
      cuts.findLast((at) => parseFeedback(board, upTo(at)).ok) ??
      1;
    rows.push(`${guess}=${upTo(cut)}`);
    guess = from(cut);
  }
  return [...rows, `${guess}=${last}`];
}

function checkLength(words: readonly string[]): void {
  if (words.join(" ").length > MOST_CHARACTERS) {
    reject(m.tooLong({ most: LIMITS.turns.most }));
  }
}
