import { ok, type Result, refuse, tidy } from "@pegbox/core";
import type { Move, RoundView } from "@pegbox/core/mastermind";

const WORDS = {
  hint: "hint",
  odds: "odds",
  review: "review",
  board: "board",
  rules: "rules",
  "how to play": "rules",
  help: "help",
  "?": "help",
  quit: "quit",
  exit: "quit",
  q: "quit",
} as const;

export type Word = (typeof WORDS)[keyof typeof WORDS];

export const HELP: readonly string[] = [
  "Type a guess or a code as letters, numbers or colour names.",
  "Type feedback as the black pegs and then the white: 1,2 or BWW.",
  "hint: suggest a guess",
  "odds: count the codes left, and give each colour's chances",
  "review: grade the guesses so far, or the game just played",
  "board: say the rows again",
  "rules: how to play",
  "give up: end this game and see the code",
  "quit: save and leave",
  "keep: in place of a code, keep it in your head",
  "When you keep the code and give the feedback:",
  "guess CODE: play another guess in place of the one proposed",
  "edit ROW FEEDBACK: mend an earlier row",
  "code CODE: give the code, to have the rest scored for you",
  "code: the same, but typed unseen on the next line",
];

/** What a typed line asks for. With no word before it, it is the move that the round waits for. */
export function readRequest(line: string, round: RoundView): Result<Move | Word> {
  const typed = tidy(line).replace(/\s+/g, " ");
  if (Object.hasOwn(WORDS, typed)) return ok(WORDS[typed as keyof typeof WORDS]);
  if (/^(give[ -]?up|resign)$/.test(typed)) return ok({ type: "resign" });
  if (typed === "keep") return ok({ type: "keep" });

  const [, word, rest = ""] = /^(guess|code|edit)\b[ :]*(.*)$/.exec(typed) ?? [];
  if (word === "guess") return ok({ type: "guess", code: rest });
  if (word === "code") return ok({ type: round.phase === "set" ? "set" : "show", code: rest });
  if (word === "edit") {
    const [, row, feedback] = /^(?:row )?(\d{1,3})[ ,:=-]+(.+)$/.exec(rest) ?? [];
    return feedback === undefined
      ? refuse("unreadable-edit", "Give the row's number and then its feedback, as in: edit 1 BWW")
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
