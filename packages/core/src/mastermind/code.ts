import { type Message, say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/mastermind-rules";
import type { Random } from "../random.ts";
import { ok, type Result, refuse } from "../result.ts";
import { items, quote } from "../text.ts";
import type { Board } from "./rules.ts";

/** One capital letter or digit a peg, such as "RGYB". Guesses are codes too. */
export type Code = string;

/** One character of a code. */
export type Colour = string;

const LETTERS = "RGBYPWCMOT";
const DIGITS = "0123456789";
/** The names that people may type. */
export const NAMES: readonly string[] =
  "red green blue yellow pink white cyan magenta orange teal".split(" ");
const NAME_OR_CHARACTER = new RegExp(`${NAMES.join("|")}|.`, "gsu");

/** The board's colours in order, such as "RGBYPW". */
export function palette(board: Board): string {
  return (board.digits ? DIGITS : LETTERS).slice(0, board.colours);
}

/** "red" for R. A digit is its own name. */
export function colourName(colour: Colour): string {
  return t.colour({ colour });
}

/** @internal */
export function colourMessage(colour: Colour): Message {
  return m.colour({ colour });
}

/** How many codes the board allows. */
export function codeCount(board: Board): number {
  let count = 1;
  for (let peg = 0; peg < board.pegs; peg++) count *= board.colours - (board.repeats ? 0 : peg);
  return count;
}

/** Every code, in colour order. Only for boards small enough to list. */
export function allCodes(board: Board): Code[] {
  const colours = [...palette(board)];
  let codes = [""];
  for (let peg = 0; peg < board.pegs; peg++) {
    codes = codes.flatMap((start) =>
      colours.filter((next) => board.repeats || !start.includes(next)).map((next) => start + next),
    );
  }
  return codes;
}

/** Each code as likely as any other. */
export function randomCode(board: Board, random: Random): Code {
  const colours = [...palette(board)];
  return board.repeats
    ? Array.from({ length: board.pegs }, () => random.pick(colours)).join("")
    : random.shuffled(colours).slice(0, board.pegs).join("");
}

/** Reads a letter or a name. On a board of colours the digits 1–9 and 0 count along the palette. */
export function parseColour(board: Board, text: string): Colour | undefined {
  const typed = text.toLowerCase();
  return [...palette(board)].find(
    (colour, index) =>
      typed === colour.toLowerCase() ||
      (!board.digits && typed === NAMES[index]) ||
      (!board.digits && typed === String((index + 1) % 10)),
  );
}

/** The colour that breaks a no-repeats rule, if any does. @internal */
export function repeatedColour(board: Board, pegs: readonly Colour[]): Colour | undefined {
  return board.repeats ? undefined : pegs.find((colour, place) => pegs.indexOf(colour) < place);
}

/** @internal */
export function repeatMessage(board: Board, colour: Colour): Message {
  return board.digits ? m.repeatedDigit({ colour }) : m.repeatedColour({ colour });
}

/** @internal */
export function describeRepeat(board: Board, colour: Colour): string {
  return say(repeatMessage(board, colour));
}

/**
 * Reads a move's "RGYB", "r g y b" or "red, green, yellow, blue". Records and tables hold moves,
 * so new notations go in `parseCode`.
 */
export function parseMoveCode(board: Board, text: string): Result<Code> {
  const pegs: Colour[] = [];
  for (const item of items(text)) {
    for (const [part] of item.matchAll(NAME_OR_CHARACTER)) {
      const colour = parseColour(board, part);
      if (colour === undefined) return unknownColour(board, part, item);
      pegs.push(colour);
    }
  }
  if (pegs.length !== board.pegs) {
    const { digits, pegs: wanted } = board;
    return refuse("wrong-length", m.wrongLength({ digits, wanted, given: pegs.length }));
  }
  const repeated = repeatedColour(board, pegs);
  if (repeated !== undefined) return refuse("repeated-colour", repeatMessage(board, repeated));
  return ok(pegs.join(""));
}

function unknownColour(board: Board, part: string, item: string): Result<never> {
  const choices = [...palette(board)].join(" ");
  const facts = { part: quote(part.toUpperCase()), digits: board.digits, choices };
  return refuse(
    "unknown-colour",
    part === item
      ? m.unknownColour(facts)
      : m.unknownColourIn({ ...facts, item: quote(item.toUpperCase()) }),
  );
}
