import { ok, type Result, refuse, tidy } from "@pegbox/core";
import {
  type Board,
  formatFeedback,
  type Move,
  parseCode,
  parseFeedback,
  type RoundView,
} from "@pegbox/core/mastermind";
import { m, t } from "@pegbox/messages/mastermind-lines";
import { inEnglish, type TypedWords } from "../../../frame/plain/typedWords.ts";

const KEYWORDS = {
  hint: "hint",
  odds: "odds",
  review: "review",
  board: "board",
  reasons: "reasons",
  fingerprint: "fingerprint",
  "check allow": "allow",
  "check warn": "warn",
  "check refuse": "refuse",
  rules: "rules",
  "how to play": "rules",
  help: "help",
  "?": "help",
  quit: "quit",
  exit: "quit",
  q: "quit",
} as const;

const TURKISH: TypedWords = {
  review: "incele",
  reasons: "nedenler",
  fingerprint: "parmak izi",
  "check allow": "serbest, kontrol serbest",
  "check warn": "uyar, kontrol uyar",
  "check refuse": "reddet, kontrol reddet",
  keep: "aklımda",
  guess: "tahmin",
  edit: "düzelt",
  code: "şifre",
};

export type Keyword = (typeof KEYWORDS)[keyof typeof KEYWORDS];

export const HELP: readonly string[] = [
  t.helpCode(),
  t.helpFeedback(),
  t.helpHint({ typed: "hint" }),
  t.helpReasons({ typed: "reasons" }),
  t.helpCheck({ allow: "check allow", warn: "check warn", refuse: "check refuse" }),
  t.helpFingerprint({ typed: "fingerprint" }),
  t.helpOdds({ typed: "odds" }),
  t.helpReview({ typed: "review" }),
  t.helpBoard({ typed: "board" }),
  t.helpRules({ typed: "rules" }),
  t.helpGiveUp({ typed: "give up" }),
  t.helpQuit({ typed: "quit" }),
  t.helpKeep({ typed: "keep" }),
  t.helpWhenKept(),
  t.helpGuess({ typed: "guess CODE" }),
  t.helpEdit({ typed: "edit ROW FEEDBACK" }),
  t.helpShowCode({ typed: "code CODE" }),
  t.helpShowUnseen({ typed: "code" }),
];

/** What a typed line asks for. With no word before it, it is the move that the round waits for. */
export function readRequest(line: string, round: RoundView): Result<Move | Keyword> {
  const typed = tidy(inEnglish(line, TURKISH)).replace(/\s+/g, " ");
  if (Object.hasOwn(KEYWORDS, typed)) return ok(KEYWORDS[typed as keyof typeof KEYWORDS]);
  if (/^(give[ -]?up|resign)$/.test(typed)) return ok({ type: "resign" });
  if (typed === "keep") return ok({ type: "keep" });

  const [, word, rest = ""] = /^(guess|code|edit)\b[ :]*(.*)$/.exec(typed) ?? [];
  if (word === "guess") return ok({ type: "guess", code: rest });
  if (word === "code") return ok({ type: round.phase === "set" ? "set" : "show", code: rest });
  if (word === "edit") {
    const [, row, feedback] =
      /^(?:row |s[aı]\p{L}+ )?(\d{1,3})(?:[ ,:=]+|-)(?:- (?=.))?(.+)$/u.exec(rest) ?? [];
    return feedback === undefined
      ? refuse("unreadable-edit", m.unreadableEdit())
      : ok({ type: "mend", row: Number(row) - 1, feedback });
  }
  switch (round.phase) {
    case "answer":
      return ok({ type: "answer", feedback: line });
    case "mend":
      return ok({ type: "mend", row: round.rows.length - 1, feedback: line });
    case "set":
    case "show":
      return ok({ type: round.phase, code: line });
    default:
      return ok({ type: "guess", code: line });
  }
}

/** The move in Pegbox's own notation, which is what records and tables hold. */
export function inNotation(board: Board, move: Move): Result<Move> {
  if ("code" in move) {
    const code = parseCode(board, move.code);
    if (code.ok) return ok({ ...move, code: code.value });
    // The screen refuses a secret code in words that give none of it away.
    return move.type === "guess" ? code : ok(move);
  }
  if (!("feedback" in move)) return ok(move);
  const feedback = parseFeedback(board, move.feedback);
  return feedback.ok ? ok({ ...move, feedback: formatFeedback(feedback.value) }) : feedback;
}
