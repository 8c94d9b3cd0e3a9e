import type { ReviewRow } from "@pegbox/ai/mastermind";
import { formatFeedback, type Row } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-terminal";
import {
  commentsOn,
  describePromise,
  narrowingMessage,
  reviewMessage,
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
    best: tone.good(t.best()),
    good: tone.good(t.good()),
    loose: tone.accent(t.loose()),
    poor: tone.bad(t.poor()),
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
      return wrap(review?.state === "failed" ? review.reason : t.reviewing(), width);
    }
    const afterwords = [
      tell?.state === "done" ? tell.value.map(say).join(" ") : null,
      describePromise(snapshot, round),
    ];
    return [
      ...wrap(tone.strong(say(reviewMessage(review.value))), width),
      ...review.value.rows.flatMap((row, index) => ["", ...drawGraded(row, index, width)]),
      ...afterwords.flatMap((text) => (text === null ? [] : ["", ...wrap(text, width)])),
    ];
  };
}

function drawGraded(row: ReviewRow, index: number, width: number): string[] {
  const narrowing = narrowingMessage(row);
  const remarks = [
    tone.quiet(
      row.luck === null
        ? t.narrowing({ narrowing })
        : t.narrowingWithLuck({ narrowing, luck: signed(row.luck) }),
    ),
    commentsOn(row).map(say).join(" "),
  ];
  return [
    `${String(index + 1).padStart(2)}  ${drawScored(row)}  ${paintVerdict(verdictOf(row))}`,
    ...remarks.flatMap((text) => wrap(text, width - INDENT.length)).map((line) => INDENT + line),
  ];
}
