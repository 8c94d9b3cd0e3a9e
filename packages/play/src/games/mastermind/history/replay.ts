import type { RecordedMove } from "@pegbox/core";
import {
  formatFeedback,
  type Mastermind,
  type RoundView,
  type View,
} from "@pegbox/core/mastermind";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-replay";
import { type Commentator, paragraph } from "../../../frame/history/commentator.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { commentsOn, narrowingMessage, verdictOf } from "../coachWords.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { actorOf, codeMessage, matchEndMessage, outcomeMessage } from "../words.ts";
import { mastermindHistory } from "./historyAdapter.ts";

const TONES = {
  best: "good",
  good: "good",
  loose: "neutral",
  poor: "poor",
  ungraded: "neutral",
} as const;

export const mastermindCommentator: Commentator<Mastermind, MastermindJobs> = {
  adapter: mastermindHistory,
  followsMover: false,
  judgedSeat: ({ before }) => before.round.breaker,
  describe(before, made, after) {
    const round = sameRound(before.view, after.view);
    const ending = round.outcome !== null && [
      outcomeMessage(after, round),
      round.code !== null && round.outcome !== "broken" && codeMessage(round.code),
      matchEndMessage(after),
    ];
    return paragraph(describeMove(after, made, round), ...(ending || []));
  },
  comment({ before, after }, runner, options) {
    const { rows } = sameRound(before, after);
    // A guess is judged when its answer comes.
    if (rows.length <= before.round.rows.length) return null;
    return runner.run("review", { rules: before.rules, rows }, options).then((review) => {
      const row = review.rows.at(-1);
      if (row === undefined) throw new Error("The review has no rows");
      const text = paragraph(...commentsOn(row), m.codesLeft({ narrowing: narrowingMessage(row) }));
      const verdict = verdictOf(row);
      return { tone: TONES[verdict], text, mistake: verdict === "loose" || verdict === "poor" };
    });
  },
};

/** The round that a move was made in, which that move may have ended. */
function sameRound(before: View, after: View): RoundView {
  return after.finished[before.round.index] ?? after.round;
}

function describeMove(
  snapshot: MatchSnapshot<Mastermind>,
  { seat, move }: RecordedMove<Mastermind>,
  { rows, pending }: RoundView,
): Message | null {
  const mover = actorOf(snapshot, seat);
  const row = rows[move.type === "mend" ? move.row : rows.length - 1];
  const feedback = row ? formatFeedback(row.feedback) : "";
  switch (move.type) {
    case "set":
      return m.hid(mover);
    case "keep":
      return m.kept(mover);
    case "show":
      return m.showed(mover);
    case "guess":
      return pending === null
        ? m.guessedFor({ ...mover, guess: row?.guess ?? "", feedback })
        : m.guessed({ ...mover, guess: pending });
    case "answer":
      return m.answered({ ...mover, feedback });
    case "mend":
      return m.mended({ ...mover, row: move.row + 1, feedback });
    case "resign":
      return null;
  }
}
