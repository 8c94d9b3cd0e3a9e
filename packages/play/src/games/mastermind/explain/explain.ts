import { ok, type Result, refuse } from "@pegbox/core";
import {
  type Code,
  contradictionMessage,
  findContradiction,
  LIMITS,
  palette,
  parseRows,
  type Row,
} from "@pegbox/core/mastermind";
import { deduce, describeStep, type Step } from "@pegbox/core/mastermind/deduction";
import { countCodes, fewCodes } from "@pegbox/core/mastermind/solver";
import { say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/mastermind-explain";
import type { WordedStep } from "../puzzles/steps.ts";
import { type Riddle, type RiddleChoice, riddleOf, spell, tidyRow } from "./riddle.ts";

const MOST_NAMED = 8;

export interface Explanation extends Riddle {
  readonly rows: readonly Row[];
  readonly steps: readonly WordedStep[];
  /** How many codes fit. */
  readonly remaining: number;
  /** The code, if only one fits. */
  readonly code: Code | null;
  /** What it all comes to. */
  readonly conclusion: string;
}

export function wordStep(step: Step): WordedStep {
  return { text: describeStep(step), rows: step.rows, ruledOut: step.ruledOut, lit: step.lit };
}

export function explainRows(riddle: Riddle, rows: readonly Row[]): Result<Explanation> {
  const { board, symbols } = riddle;
  const { most } = LIMITS.turns;
  if (rows.length > most) return refuse("too-many-rows", m.tooManyRows({ most }));
  const contradiction = findContradiction(board, rows);
  if (contradiction !== null) return refuse("contradiction", contradictionMessage(contradiction));

  const deduction = deduce(board, rows, { inDigits: symbols !== palette(board) });
  const few = fewCodes(board, rows, MOST_NAMED);
  const count = few?.length ?? countCodes(board, rows);
  const codes = few?.map((code) => spell(riddle, code));
  const sentences = [
    deduction.steps.length === 0 && t.nothingFollows(),
    deduction.summary !== null && say(deduction.summary),
    codes === undefined && t.codesLeft({ count }),
    codes !== undefined && count > 1 && t.fewCodesLeft({ count, codes }),
    count === 1 && deduction.code === null && t.longArgument({ code: codes?.[0] ?? "" }),
  ];
  return ok({
    ...riddle,
    rows,
    steps: deduction.steps.map(wordStep),
    remaining: count,
    code: count === 1 ? (few?.[0] ?? null) : null,
    conclusion: sentences.filter(Boolean).join(" "),
  });
}

/** The same, with every peg written as the rows wrote it. */
export function inSymbols(explanation: Explanation): Explanation {
  const { rows, steps, code } = explanation;
  const write = (pegs: string): string => spell(explanation, pegs);
  return {
    ...explanation,
    rows: rows.map((row) => ({ ...row, guess: write(row.guess) })),
    steps: steps.map((step) => ({
      ...step,
      ruledOut: step.ruledOut.map(([place, colour]) => [place, write(colour)]),
    })),
    code: code && write(code),
  };
}

/** Explains pasted text, with a row on each line or several as GUESS=FEEDBACK. */
export function explainLines(asked: { text: string; choice: RiddleChoice }): Result<Explanation> {
  const texts = splitRows(asked.text);
  const riddle = riddleOf(asked.choice, texts);
  if (!riddle.ok) return riddle;
  const reading = parseRows(riddle.value.board, texts);
  if (!reading.ok) return reading;
  const explanation = explainRows(riddle.value, reading.value.rows);
  if (!explanation.ok) return explanation;
  const conclusion = [...reading.value.notes.map(say), explanation.value.conclusion].join(" ");
  return ok({ ...inSymbols(explanation.value), conclusion });
}

export function splitRows(text: string): string[] {
  return text
    .split(/[\r\n]/)
    .flatMap((line) =>
      /^\s*\w+=[^\s,;=]+([\s,;]+\w+=[^\s,;=]+)+\s*$/.test(line) ? line.split(/[\s,;]+/) : line,
    )
    .filter((line) => line.trim() !== "")
    .map(tidyRow);
}
