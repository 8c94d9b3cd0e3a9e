import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-typed";
import { inDigits } from "../../numberWords.ts";
import { type Result, refuse } from "../../result.ts";
import { fold, quote, unbracket } from "../../text.ts";
import { checkFeedback, type Feedback, parseMoveFeedback } from "../feedback.ts";
import type { Board } from "../rules.ts";

/** Each notation's signs for a black key peg and for a white one. The first that fits is taken. */
const NOTATIONS: readonly (readonly [black: string, white: string])[] = [
  ["●⚫⬤⬛•", "○⚪◯⬜◦"],
  ["b", "w"],
  ["b", "c"],
  ["a", "b"],
  ["r", "w"],
  ["x", "o"],
  ["+", "-"],
];

/** Words, and the signs that they stand for. */
const WORDS: readonly (readonly [words: RegExp, sign: string])[] = [
  [/(black|bull|red)s?|siyah|boga|arti/g, "●"],
  [/(white|cow)s?|beyaz|inek|eksi/g, "○"],
  [/^(hic|hicbiri|yok|none|nothing)$/g, "·"],
  [/\b(and|ve|pegs?)\b/g, " "],
];

/** What parts the signs, and what shows an empty hole. */
const FILLER = /[\s,;:=/·._-]/;

/** Reads "1B2W", "1,2", "1 black 2 white", "1A2B", "1B2C", "B1c2", "bcc", "xoo", "+--" or "●○○·". */
export function parseFeedback(board: Board, text: string): Result<Feedback> {
  const typed = fold(inDigits(unbracket(text)));
  const plain = parseMoveFeedback(board, typed);
  if (plain.ok || plain.error.code !== "unreadable-feedback") return plain;
  if (typed.replaceAll(" ", "") === "-".repeat(board.pegs)) {
    return refuse("ambiguous", m.allDashes({ text: quote(typed), pegs: board.pegs }));
  }
  const signs = WORDS.reduce((sofar, [words, sign]) => sofar.replace(words, sign), typed);
  if (/^[·._][\s·._]*$/.test(signs)) return checkFeedback(board, { black: 0, white: 0 });
  for (const [black, white] of NOTATIONS) {
    const feedback = count(signs, black, white);
    if (feedback !== undefined) return checkFeedback(board, feedback);
  }
  // Refused as it was typed.
  return parseMoveFeedback(board, text);
}

/** How a feedback was read, if it could have meant another. */
export function noteOnFeedback(text: string): Message | null {
  return unbracket(text) === "-" ? m.loneDash() : null;
}

/** The signs come one for each peg, or once each with a number before or after. */
function count(text: string, blacks: string, whites: string): Feedback | undefined {
  const keys = text.replace(/\D/gu, (sign) => {
    if (blacks.includes(sign)) return "B";
    if (whites.includes(sign)) return "W";
    return FILLER.test(sign) ? "" : "?";
  });
  if (/^[BW]+$/.test(keys)) {
    const black = keys.replaceAll("W", "").length;
    return { black, white: keys.length - black };
  }
  const counted = keys.replace(/^([BW])(\d+)(?:([BW])(\d+))?$/, "$2$1$4$3");
  if (!/^(\d\d?B(\d\d?W)?|\d\d?W(\d\d?B)?)$/.test(counted)) return undefined;
  return {
    black: Number(/(\d+)B/.exec(counted)?.[1] ?? 0),
    white: Number(/(\d+)W/.exec(counted)?.[1] ?? 0),
  };
}
