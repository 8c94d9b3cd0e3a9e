import type { Message } from "@pegbox/messages";
import { m as rules } from "@pegbox/messages/mastermind-rules";
import { m } from "@pegbox/messages/mastermind-typed";
import { messageOf, ok, type Result, refuse } from "../../result.ts";
import { quote, unbracket } from "../../text.ts";
import type { Row } from "../row.ts";
import type { Board } from "../rules.ts";
import { parseCode } from "./code.ts";
import { noteOnFeedback, parseFeedback } from "./feedback.ts";

/** "2. ", "Row 2: " or "2. satır: ", as line mode prints them. */
const ROW_NUMBER = /^\s*(\d\d?[.)]( satır:)?|row \d\d?:)\s+/i;
const ARROW = /\s(?:->|=>)\s|→/;

type Halves = readonly [guess: string, feedback: string];

export interface RowsReading {
  readonly rows: Row[];
  /** How each ambiguous form was read. */
  readonly notes: Message[];
}

/** Reads "RBGC=1B2W", or a row as it is printed: "2. RBGC 1B2W". */
export function parseRow(board: Board, text: string): Result<Row> {
  const halves = halvesOf(board, text);
  if (halves === undefined) {
    return refuse("unreadable-row", rules.unreadableRow({ text: quote(text) }));
  }
  const guess = parseCode(board, halves[0]);
  if (!guess.ok) return guess;
  const feedback = parseFeedback(board, halves[1]);
  return feedback.ok ? ok({ guess: guess.value, feedback: feedback.value }) : feedback;
}

/** Reads rows together, because one row's notation can put another's in doubt. */
export function parseRows(board: Board, texts: readonly string[]): Result<RowsReading> {
  const answers = texts.map((text) => unbracket(halvesOf(board, text)?.[1] ?? ""));
  const whiteIsB = answers.some((answer) => /^[\d\s,b]*a[\d\s,ab]*$/.test(answer));
  const reading: RowsReading = { rows: [], notes: [] };
  for (const [index, text] of texts.entries()) {
    const answer = answers[index] ?? "";
    const row = parseRow(board, text);
    const inRow = (why: Message): Message => m.inRow({ row: index + 1, why });
    if (!row.ok) return refuse(row.error.code, inRow(messageOf(row.error)));
    const count = row.value.feedback.black;
    if (whiteIsB && count > 0 && /^[\d\sb]+$/.test(answer) && answer.includes("b")) {
      return refuse(
        "ambiguous",
        inRow(m.blackOrWhite({ text: quote(answer.toUpperCase()), count })),
      );
    }
    const note = noteOnFeedback(answer);
    if (note !== null) reading.notes.push(inRow(note));
    reading.rows.push(row.value);
  }
  return ok(reading);
}

function halvesOf(board: Board, text: string): Halves | undefined {
  const line = text.normalize("NFKC").replace(ROW_NUMBER, "").replace(ARROW, "=");
  const [guess = "", feedback, ...more] = line.split(/[=:]|\. (?=\d+ )/);
  if (feedback !== undefined) return more.length === 0 ? [guess, feedback] : undefined;
  // With no sign between them, the guess ends where it has enough pegs.
  const parts = line.trim().split(/\s+/);
  const cuts = parts
    .slice(1, 2 * board.pegs + 3)
    .map((_, at): Halves => [parts.slice(0, at + 1).join(" "), parts.slice(at + 1).join(" ")]);
  return (
    cuts.find(([start]) => parseCode(board, start).ok) ?? (parts.length === 2 ? cuts[0] : undefined)
  );
}
