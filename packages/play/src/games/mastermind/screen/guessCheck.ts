import { readerOf } from "@pegbox/core";
import { type Code, fitsRow, formatFeedback, type Row, score } from "@pegbox/core/mastermind";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-screen";
import * as z from "zod/mini";
import { definePreference, type Preference } from "../../../frame/preference.ts";

export const GUESS_CHECKS = ["allow", "warn", "refuse"] as const;

/** What is done with a guess that cannot be the code. "refuse" is hard mode. */
export type GuessCheck = (typeof GUESS_CHECKS)[number];

export const guessCheck: Preference<GuessCheck> = definePreference<GuessCheck>(
  "mastermind-check",
  readerOf(m.checkTitle(), z.enum(GUESS_CHECKS)),
  "allow",
);

/** Why a guess cannot be the code. Null if it can. */
export function objectionTo(guess: Code, rows: readonly Row[]): Message | null {
  const index = rows.findIndex((row) => !fitsRow(guess, row));
  const row = rows[index];
  if (row === undefined) return null;
  const [earned, would] = [row.feedback, score(guess, row.guess)];
  return m.cannotBeCode({
    guess,
    row: index + 1,
    would: formatFeedback(would),
    earned: formatFeedback(earned),
  });
}
