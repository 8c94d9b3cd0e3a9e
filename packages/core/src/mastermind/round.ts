import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-rules";
import { ok, type Result, refuse } from "../result.ts";
import { type Code, parseMoveCode } from "./code.ts";
import { type Contradiction, findContradiction } from "./contradiction.ts";
import {
  type Feedback,
  formatFeedback,
  parseMoveFeedback,
  sameFeedback,
  score,
} from "./feedback.ts";
import type { Move } from "./move.ts";
import { isWinning, type Row, scoreRow } from "./row.ts";
import type { Rules } from "./rules.ts";
import { findCode } from "./solver/findCode.ts";

/** An answer that turned out wrong when the setter showed the code. */
export interface Correction {
  readonly row: number;
  readonly given: Feedback;
  readonly right: Feedback;
}

/** One game of a match: one code, and the guesses at it. */
export interface Round {
  /** Null until it is set, and for as long as the setter keeps it in mind. */
  readonly code: Code | null;
  /** Whether the setter began by keeping the code in mind. */
  readonly kept: boolean;
  readonly rows: readonly Row[];
  /** A guess that waits for the setter's answer. */
  readonly pending: Code | null;
  readonly contradiction: Contradiction | null;
  readonly corrections: readonly Correction[];
  readonly resigned: boolean;
}

/** The move that a round waits for. */
export type Phase = "set" | "guess" | "answer" | "mend" | "show" | "over";

export type Outcome = "broken" | "unbroken" | "resigned";

export const NEW_ROUND: Round = {
  code: null,
  kept: false,
  rows: [],
  pending: null,
  contradiction: null,
  corrections: [],
  resigned: false,
};

/** How the guessing ended, or null while it goes on. */
export function outcomeOf(rules: Rules, round: Round): Outcome | null {
  if (round.resigned) return "resigned";
  if (round.contradiction !== null) return null;
  if (round.rows.some(isWinning)) return "broken";
  return round.rows.length === rules.turns ? "unbroken" : null;
}

export function phaseOf(rules: Rules, round: Round): Phase {
  if (round.code === null && !round.kept) return "set";
  if (round.contradiction !== null) return "mend";
  if (outcomeOf(rules, round) !== null) return round.code === null ? "show" : "over";
  return round.pending === null ? "guess" : "answer";
}

/** Giving up costs as much as running out of turns, or it would be a way to save points. */
export function setterPoints(rules: Rules, round: Round): number {
  const outcome = outcomeOf(rules, round);
  return outcome === null || outcome === "broken" ? round.rows.length : rules.turns + 1;
}

const WAITING_FOR: Readonly<Record<Phase, Message>> = {
  set: m.awaitsCode(),
  guess: m.awaitsGuess(),
  answer: m.awaitsAnswer(),
  mend: m.awaitsMend(),
  show: m.awaitsShow(),
  over: m.gameOver(),
};

const ALLOWED_IN: Readonly<Record<Move["type"], readonly Phase[]>> = {
  set: ["set"],
  keep: ["set"],
  guess: ["guess", "answer"],
  resign: ["guess", "answer"],
  answer: ["answer"],
  mend: ["guess", "answer", "mend", "show"],
  show: ["guess", "answer", "mend", "show"],
};

export function playRound(rules: Rules, round: Round, move: Move): Result<Round> {
  const phase = phaseOf(rules, round);
  if (!ALLOWED_IN[move.type].includes(phase)) return refuse("out-of-turn", WAITING_FOR[phase]);
  if ((move.type === "mend" || move.type === "show") && round.code !== null) {
    return refuse("code-known", m.codeKnown());
  }
  switch (move.type) {
    case "keep":
      return ok({ ...round, kept: true });
    case "resign":
      return ok({ ...round, pending: null, resigned: true });
    case "answer":
      return answer(rules, round, round.rows.length, round.pending ?? undefined, move.feedback);
    case "mend":
      return answer(rules, round, move.row, round.rows[move.row]?.guess, move.feedback);
    default: {
      const code = parseMoveCode(rules, move.code);
      if (!code.ok) return code;
      if (move.type === "set") return ok({ ...round, code: code.value });
      return ok(move.type === "guess" ? guess(round, code.value) : show(round, code.value));
    }
  }
}

function guess(round: Round, code: Code): Round {
  return round.code === null
    ? { ...round, pending: code }
    : { ...round, pending: null, rows: [...round.rows, scoreRow(round.code, code)] };
}

// An answer that clashes with the others is accepted, because the mistake may be an earlier one.
function answer(
  rules: Rules,
  round: Round,
  index: number,
  guessed: Code | undefined,
  text: string,
): Result<Round> {
  if (guessed === undefined) return refuse("no-such-row", m.noSuchRow({ row: index + 1 }));
  const feedback = parseMoveFeedback(rules, text);
  if (!feedback.ok) return feedback;
  const row = { guess: guessed, feedback: feedback.value };
  if (findCode(rules, [row]) === undefined) {
    return refuse(
      "impossible-feedback",
      m.impossibleAnswer({ answer: formatFeedback(row.feedback), guess: guessed }),
    );
  }
  const rows = round.rows.toSpliced(index, 1, row);
  const contradiction = findContradiction(rules, rows);
  // An unanswered guess was chosen on the old answers, so a mend takes it back.
  const next = { ...round, rows, pending: null, contradiction };
  const winner = contradiction === null ? rows.find(isWinning) : undefined;
  return ok(winner === undefined ? next : show(next, winner.guess));
}

function show(round: Round, code: Code): Round {
  const brokenAt = round.rows.findIndex((row) => row.guess === code);
  const played = brokenAt === -1 ? round.rows : round.rows.slice(0, brokenAt + 1);
  const shown: Round = {
    ...round,
    code,
    rows: played.map((row) => scoreRow(code, row.guess)),
    pending: null,
    contradiction: null,
    corrections: played
      .map((row, index) => ({ row: index, given: row.feedback, right: score(code, row.guess) }))
      .filter(({ given, right }) => !sameFeedback(given, right)),
  };
  return round.pending === null || brokenAt !== -1 ? shown : guess(shown, round.pending);
}
