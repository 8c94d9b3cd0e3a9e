import { m } from "@pegbox/messages/mastermind-rules";
import { inDigits } from "../../numberWords.ts";
import { type Result, refuse } from "../../result.ts";
import { fold, items, quote, unbracket } from "../../text.ts";
import { type Code, NAMES, palette, parseColour, parseMoveCode } from "../code.ts";
import type { Board } from "../rules.ts";

/** In the order of `NAMES`, without accents. */
const TURKISH = "kirmizi yesil mavi sari pembe beyaz camgobegi mor turuncu turkuaz";
/** Colours of other sets, whose names could pass for a code with one letter wrong. */
const STRANGERS = /^(brown|black|gr[ae]y|gold|gri)$/;

/** Reads "RGYB", "r g y b", "['red', 'green', 'yellow', 'blue']", "(1,2,4,3)" or "mavi sarı…". */
export function parseCode(board: Board, text: string): Result<Code> {
  const plain = parseMoveCode(board, text);
  if (plain.ok) return plain;
  const words = items(inDigits(unbracket(text)));
  const code = parseMoveCode(board, words.map(inEnglish).join(" "));
  if (code.ok || code.error.code !== "unknown-colour") return code;
  const roomy = { ...board, pegs: 0 };
  const odd = words.find((word) => {
    const pegs = parseMoveCode(roomy, inEnglish(word));
    return !pegs.ok && pegs.error.code === "unknown-colour";
  });
  if (odd === undefined || !isWord(board, odd, words)) return code;
  const choices = [...palette(board)].join(" ");
  return refuse(
    "unknown-colour",
    m.unknownColour({ part: quote(odd), digits: board.digits, choices }),
  );
}

function inEnglish(word: string): string {
  const folded = fold(word);
  return NAMES[TURKISH.split(" ").indexOf(folded)] ?? folded;
}

/** Whether an item was meant as one word, and not as a letter for each peg. */
function isWord(board: Board, item: string, all: readonly string[]): boolean {
  if (!/^\p{L}{3,}$/u.test(item)) return false;
  const strange = [...item].filter((letter) => parseColour(board, letter) === undefined);
  return (
    STRANGERS.test(item) ||
    all.some((word) => NAMES.includes(inEnglish(word))) ||
    (strange.length > 1 && /[aeiou]/.test(fold(item)))
  );
}
