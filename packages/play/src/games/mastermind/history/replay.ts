import { ok, type RecordedMove, type Result } from "@pegbox/core";
import {
  formatFeedback,
  type Mastermind,
  mastermind,
  type RoundView,
  type View,
} from "@pegbox/core/mastermind";
import { summarize } from "../../../features/history/summary.ts";
import { findSave } from "../../../features/history/summaryIndex.ts";
import {
  type Commentator,
  createReplay,
  noSuchMatch,
  type Replay,
} from "../../../features/replays/replay.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { Store } from "../../../frame/store.ts";
import { describeNarrowing, remarksOn, verdictOf } from "../coachWords.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { describeCode, describeMatchEnd, describeOutcome, subject } from "../words.ts";
import { mastermindHistory } from "./historyAdapter.ts";

const TONES = {
  best: "good",
  good: "good",
  loose: "neutral",
  poor: "poor",
  ungraded: "neutral",
} as const;

const commentator: Commentator<Mastermind, MastermindJobs> = {
  game: mastermind,
  followsMover: false,
  describe(before, made, after) {
    const round = sameRound(before.view, after.view);
    const ending = round.outcome !== null && [
      describeOutcome(after, round),
      round.code !== null && round.outcome !== "broken" && `${describeCode(round.code)}.`,
      describeMatchEnd(after),
    ];
    return [describeMove(after, made, round), ...(ending || [])].filter(Boolean).join(" ");
  },
  comment({ before, after }, runner, options) {
    const { rows } = sameRound(before, after);
    // A guess is judged when its answer comes.
    if (rows.length <= before.round.rows.length) return null;
    return runner.run("review", { rules: before.rules, rows }, options).then((review) => {
      const row = review.rows.at(-1);
      if (row === undefined) throw new Error("The review has no rows");
      const text = [...remarksOn(row), `Codes left: ${describeNarrowing(row)}.`].join(" ");
      return { tone: TONES[verdictOf(row)], text };
    });
  },
};

export async function openMastermindReplay(
  store: Store,
  id: string,
  runner: JobRunner<MastermindJobs>,
): Promise<Result<Replay<Mastermind>>> {
  const save = await findSave(store, commentator, id);
  if (save === null) return noSuchMatch(id);
  return ok(createReplay(commentator, save.record, summarize(mastermindHistory, save), runner));
}

/** The round that a move was made in, which that move may have ended. */
function sameRound(before: View, after: View): RoundView {
  return after.finished[before.round.index] ?? after.round;
}

function describeMove(
  snapshot: MatchSnapshot<Mastermind>,
  { seat, move }: RecordedMove<Mastermind>,
  { rows, pending }: RoundView,
): string | null {
  const who = subject(snapshot, seat);
  const row = rows[move.type === "mend" ? move.row : rows.length - 1];
  const feedback = row && formatFeedback(row.feedback);
  switch (move.type) {
    case "set":
      return `${who} hid a code.`;
    case "keep":
      return `${who} kept the code in mind.`;
    case "show":
      return `${who} showed the code.`;
    case "guess":
      return `${who} guessed ${pending ?? `${row?.guess}: ${feedback}`}.`;
    case "answer":
      return `${who} answered ${feedback}.`;
    case "mend":
      return `${who} changed the answer to row ${move.row + 1} to ${feedback}.`;
    case "resign":
      return null;
  }
}
