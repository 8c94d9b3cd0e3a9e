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
import { nameOf } from "../../../frame/names.ts";
import { describeNarrowing, remarksOn, verdictOf } from "../coachWords.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { describeMatchEnd, describeOutcome } from "../words.ts";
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
  describe(before, made, after) {
    const round = sameRound(before.view, after.view);
    const ending = round.outcome !== null && [
      describeOutcome(after, round),
      round.code !== null && round.outcome !== "broken" && m.codeWas({ code: round.code }),
      describeMatchEnd(after),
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
      const text = paragraph(...remarksOn(row), m.codesLeft({ narrowing: describeNarrowing(row) }));
      return { tone: TONES[verdictOf(row)], text };
    });
  },
};

/** The round that a move was made in, which that move may have ended. */
function sameRound(before: View, after: View): RoundView {
  return after.finished[before.round.index] ?? after.round;
}

function describeMove(
  { players, here, refereed }: MatchSnapshot<Mastermind>,
  { seat, move }: RecordedMove<Mastermind>,
  { rows, pending }: RoundView,
): Message | null {
  // On this device, whoever plays a lone person is the computer.
  const rival = refereed ? "named" : "computer";
  const who = here.length !== 1 ? "named" : here[0] === seat ? "you" : rival;
  const mover = { who, name: nameOf(players[seat]?.name ?? "") } as const;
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
