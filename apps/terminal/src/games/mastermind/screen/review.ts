import type { ReviewRow } from "@pegbox/ai/mastermind";
import { formatFeedback, type Row } from "@pegbox/core/mastermind";
import {
  describeNarrowing,
  describePromise,
  describeReview,
  remarksOn,
  signed,
  type Verdict,
  type ViewModel,
  verdictOf,
} from "@pegbox/play/games/mastermind";
import type { Prose } from "../../../frame/screen/Reader.tsx";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { drawCode, drawKeyPegs, onTray } from "./pegs.ts";

const INDENT = "    ";

export function paintVerdict(verdict: Verdict): string {
  const painted = {
    best: tone.good("★ best"),
    good: tone.good("✓ good"),
    loose: tone.accent("~ loose"),
    poor: tone.bad("✗ poor"),
    ungraded: "",
  };
  return painted[verdict];
}

/** A guess and its key pegs, on one line. */
export function drawScored({ guess, feedback }: Row): string {
  const keyPegs = onTray(` ${drawKeyPegs(feedback, guess.length, guess.length <= 6)} `);
  return `${drawCode(guess)}${keyPegs} ${formatFeedback(feedback)}`;
}

/** The coach's whole account of the round on show. */
export function reviewProse({ review, tell, snapshot, round }: ViewModel): Prose {
  return (width) => {
    if (review?.state !== "done") {
      return wrap(review?.state === "failed" ? review.reason : "Reviewing…", width);
    }
    const afterwords = [
      tell?.state === "done" ? tell.value : null,
      describePromise(snapshot, round),
    ];
    return [
      ...wrap(tone.strong(describeReview(review.value)), width),
      ...review.value.rows.flatMap((row, index) => ["", ...drawGraded(row, index, width)]),
      ...afterwords.flatMap((text) => (text === null ? [] : ["", ...wrap(text, width)])),
    ];
  };
}

function drawGraded(row: ReviewRow, index: number, width: number): string[] {
  const luck = row.luck === null ? "" : ` · luck ${signed(row.luck)}`;
  const remarks = [
    tone.quiet(`Codes left ${describeNarrowing(row)}${luck}`),
    remarksOn(row).join(" "),
  ];
  return [
    `${String(index + 1).padStart(2)}  ${drawScored(row)}  ${paintVerdict(verdictOf(row))}`,
    ...remarks.flatMap((text) => wrap(text, width - INDENT.length)).map((line) => INDENT + line),
  ];
}
