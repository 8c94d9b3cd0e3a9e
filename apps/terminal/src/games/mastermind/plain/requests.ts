import { ok, type Result, refuse, tidy } from "@pegbox/core";
import type { Move, RoundView } from "@pegbox/core/mastermind";
import { m, t } from "@pegbox/messages/mastermind-lines";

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
  const typed = tidy(line).replace(/\s+/g, " ");
  if (Object.hasOwn(KEYWORDS, typed)) return ok(KEYWORDS[typed as keyof typeof KEYWORDS]);
  if (/^(give[ -]?up|resign)$/.test(typed)) return ok({ type: "resign" });
  if (typed === "keep") return ok({ type: "keep" });

  const [, word, rest = ""] = /^(guess|code|edit)\b[ :]*(.*)$/.exec(typed) ?? [];
  if (word === "guess") return ok({ type: "guess", code: rest });
  if (word === "code") return ok({ type: round.phase === "set" ? "set" : "show", code: rest });
  if (word === "edit") {
    const [, row, feedback] = /^(?:row )?(\d{1,3})[ ,:=-]+(.+)$/.exec(rest) ?? [];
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
