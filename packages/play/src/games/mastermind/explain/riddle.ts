import { ok, type Result, refuse, tidy, unbracket } from "@pegbox/core";
import {
  type Board,
  formatFeedback,
  makeRules,
  palette,
  parseCode,
  type RulesChoice,
} from "@pegbox/core/mastermind";
import { m } from "@pegbox/messages/mastermind-explain";

export type DigitRange = "0-9" | "1-9";

/** What the player said of the board. The rows supply the rest. */
export interface RiddleChoice extends RulesChoice {
  readonly range?: DigitRange | undefined;
}

/** The board of some rows from elsewhere. */
export interface Riddle {
  readonly board: Board;
  /** The palette as the rows write it: "RGBYPW", or "123456" if they came in digits. */
  readonly symbols: string;
}

const LONGEST_ROW = 200;
/** The guess is one run of digits, or single digits set apart. The clue may start with a count. */
const RIDDLE_ROW = /^(\d{2,}|\d(?:[\s,|-]+\d)+)[=:\s-]+((?:\d\s+)?[a-z].*)$/;
/** Digits before an equals sign, or a run of them before a feedback. */
const DIGIT_GUESS = /^([\d\s,-]+(?=[=:→]|->)|\d{2,}(?= +\S))/;
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];
const COUNT = new RegExp(`\\b(${NUMBERS.join("|")}|\\d)\\b`);
const NOTHING =
  /^(nothing|none|no (number|digit)s?)\b.*\b(correct|right)\W*$|^all\b.* (wrong|incorrect)\W*$/;
const WHITE =
  /(wrong|incorrect)(ly)?\s*(plac|posi|spot)|misplaced|\b(not|none|neither)\b.*(plac|posi|spot)/;
const BLACK = /(well|(right|correct)(ly)?|in( its| their)?)[\s-]*(plac|posi|spot)/;
const RIGHT = /\b(correct|right)\b/;

/**
 * Rewrites a row as GUESS=FEEDBACK, from a numbered line such as "2. RGBY 1B2W" or a riddle's
 * "682: one digit is right, and in its place". Anything else is left for `parseRow` to judge.
 */
export function tidyRow(text: string): string {
  const line = tidy(text).replace(/^\d{1,2}[.)]\s+/, "");
  if (line.length > LONGEST_ROW) return text;
  const [, digits, clue] = RIDDLE_ROW.exec(line) ?? [];
  const feedback = clue === undefined ? null : readClue(clue);
  if (feedback !== null) return `${digits?.replace(/\D/g, "")}=${feedback}`;
  const [, guess, keys] = /^([^=:]+?)\s+((?:\d+[bw]\s*){1,2})$/.exec(line) ?? [];
  return guess !== undefined ? `${guess}=${keys}` : line === tidy(text) ? text : line;
}

/** Null unless every count in it says plainly whether its digits are in place. */
function readClue(clue: string): string | null {
  if (NOTHING.test(clue)) return "0";
  const [, ...pieces] = clue.split(COUNT);
  const feedback = { black: 0, white: 0 };
  let total: number | undefined;
  for (let at = 0; at < pieces.length; at += 2) {
    const [word = "", rest = ""] = pieces.slice(at, at + 2);
    const count = /\d/.test(word) ? Number(word) : NUMBERS.indexOf(word);
    if (WHITE.test(rest)) feedback.white += count;
    else if (BLACK.test(rest)) feedback.black += count;
    else if (at === 0 && RIGHT.test(rest)) total = count;
    else return null;
  }
  const placed = feedback.black + feedback.white;
  // "Two are right, one well placed and one not" must add up.
  return placed > 0 && placed === (total ?? placed) ? formatFeedback(feedback) : null;
}

/** Rows in digits that the usual board cannot hold are taken for a lock's, with the digits 0–9. */
export function riddleOf(
  { range, ...choice }: RiddleChoice,
  rows: readonly string[],
): Result<Riddle> {
  const guesses = [rows.join(" "), ...rows].flatMap(
    (row) => DIGIT_GUESS.exec(unbracket(row))?.[1]?.replace(/\D/g, "") ?? [],
  );
  const [first] = guesses;
  let rules = makeRules(choice);
  const usual = rules.ok ? rules.value : undefined;
  const isLock =
    choice.preset === undefined &&
    choice.colours === undefined &&
    guesses.some((guess) => usual === undefined || !parseCode(usual, guess).ok);
  if (range === "1-9" && guesses.some((guess) => guess.includes("0"))) {
    return refuse("unknown-colour", m.noZero());
  }
  if (range !== undefined || isLock) {
    const repeated = guesses.some((guess) => new Set(guess).size < guess.length);
    rules = makeRules({
      ...choice,
      pegs: choice.pegs ?? first?.length,
      // Digits from 1 are those of a board of colours, which count along its palette.
      digits: range !== "1-9",
      colours: choice.colours ?? (range === "1-9" ? 9 : 10),
      repeats: choice.repeats ?? (repeated || undefined),
    });
  }
  if (!rules.ok) return rules;
  const board = rules.value;
  const counted = !board.digits && (first !== undefined || range !== undefined);
  return ok({ board, symbols: counted ? "1234567890".slice(0, board.colours) : palette(board) });
}

/** A code or a colour, as the rows would write it. */
export function spell({ board, symbols }: Riddle, code: string): string {
  return [...code].map((colour) => symbols[palette(board).indexOf(colour)]).join("");
}
