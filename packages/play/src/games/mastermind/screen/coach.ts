// The cunning setter's reasons come from the worker as messages.
import "@pegbox/messages/mastermind-hints";
import { unwrap } from "@pegbox/core";
import { type Code, fits, type Mastermind, type RoundView } from "@pegbox/core/mastermind";
import type { Advice } from "@pegbox/core/mastermind/solver";
import type { Message } from "@pegbox/messages";
import type { JobOptions, JobRunner } from "../../../frame/jobRunner.ts";
import { createLatestJob, type JobState, type LatestJob } from "../../../frame/latestJob.ts";
import type { MatchHandle } from "../../../frame/matchHandle.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import { adviceMessage } from "../coachWords.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { pastGames } from "../past.ts";
import { gistMessage, reasonsOf } from "./reasons.ts";
import type { Coaching } from "./viewModel.ts";

/** Keeps hints, the outlook and the review in step with the round on show. */
export interface Coach extends Observable<Coaching> {
  follow(round: RoundView, odds: boolean): void;
  /** Says what can be deduced or, if nothing can or it has been said, suggests a guess. */
  askHint(round: RoundView, probes: boolean, onGuess: (guess: Code) => void): void;
  showReason(at: number): void;
  /** Grades the guesses so far or, before the first, the game just played. */
  askReview(round: RoundView): void;
  /** Asks what the cunning setter exploited, if it set this round. */
  explain(round: RoundView): void;
  close(): void;
}

type JobKind = Exclude<keyof Coaching, "reasons">;

type ValueOf<Kind extends JobKind> =
  NonNullable<Coaching[Kind]> extends JobState<infer Value> ? Value : never;

export function createCoach(
  handle: MatchHandle<Mastermind>,
  runner: JobRunner<MastermindJobs>,
  reviews: boolean,
): Coach {
  const coaching = createSignal<Coaching>({
    hint: null,
    reasons: null,
    outlook: null,
    review: null,
    tell: null,
  });
  const { rules } = handle.snapshot().view;
  const latestJob = <Kind extends JobKind>(kind: Kind): LatestJob<ValueOf<Kind>> =>
    createLatestJob((jobState) => coaching.set({ ...coaching.snapshot(), [kind]: jobState }));
  const hint = latestJob("hint");
  const outlook = latestJob("outlook");
  const review = latestJob("review");
  const tell = latestJob("tell");
  let followed = "";
  let counted = "";

  // Whoever asks, it is the breaker who gains, unless the code has yet to be hidden.
  function noteHelp({ breaker, phase }: RoundView, kind: string): void {
    const { here, viewer } = handle.snapshot();
    const helps = phase === "set" ? viewer === breaker : here.includes(breaker);
    if (helps) handle.noteHelp(kind, breaker);
  }

  async function deduce(round: RoundView, options: JobOptions): Promise<Message | null> {
    const { rows } = round;
    const [deduction] = await Promise.all([
      runner.run("reasons", { rules, rows }, options),
      import("@pegbox/messages/mastermind-steps"),
    ]);
    options.signal?.throwIfAborted();
    const reasons = reasonsOf(deduction, rows.length);
    if (reasons === null) return null;
    noteHelp(round, "hint");
    coaching.set({ ...coaching.snapshot(), reasons });
    return gistMessage(reasons);
  }

  async function advise(
    { rows }: RoundView,
    probes: boolean,
    options: JobOptions,
  ): Promise<Advice> {
    const advice = unwrap(await runner.run("hint", { rules, rows }, options));
    if (probes || fits(advice.guess, rows)) return advice;
    // On a last turn the solver plays only what could win.
    const lastTurn = { rules: { ...rules, turns: rows.length + 1 }, rows };
    return { ...unwrap(await runner.run("hint", lastTurn, options)), optimal: false };
  }

  function grade({ rows }: RoundView): void {
    review.start((options) => runner.run("review", { rules, rows }, options));
  }

  function explain(round: RoundView): void {
    const { players, view } = handle.snapshot();
    const { code, setter } = round;
    if (players[setter]?.bot?.setter !== "cunning" || code === null) {
      tell.clear();
      return;
    }
    tell.start(async (options) => {
      const past = pastGames(await handle.earlier(), view, round);
      return runner.run("explainCunning", { board: rules, past, code }, options);
    });
  }

  function lookAhead(round: RoundView): void {
    noteHelp(round, "odds");
    outlook.start((options) => runner.run("outlook", { rules, rows: round.rows }, options));
  }

  function lookBack(round: RoundView): void {
    explain(round);
    grade(round);
  }

  return {
    snapshot: coaching.snapshot,
    subscribe: coaching.subscribe,
    explain,
    follow(round, odds) {
      const over = round.phase === "over";
      const position = JSON.stringify([round.index, round.rows, over]);
      if (position !== followed) {
        followed = position;
        for (const outdated of [hint, review, tell]) outdated.clear();
        if (coaching.snapshot().reasons !== null)
          coaching.set({ ...coaching.snapshot(), reasons: null });
        if (over && reviews) lookBack(round);
      }
      const wanted = odds && !over && round.contradiction === null ? position : "";
      if (wanted === counted) return;
      counted = wanted;
      if (wanted === "") outlook.clear();
      else lookAhead(round);
    },
    askHint(round, probes, onGuess) {
      const { rows } = round;
      const deduces = rows.length > 0 && coaching.snapshot().reasons === null;
      hint.start(async (options) => {
        const gist = deduces ? await deduce(round, options) : null;
        if (gist !== null) return { kind: "reasons", message: gist };
        const advice = await advise(round, probes, options);
        noteHelp(round, "hint");
        onGuess(advice.guess);
        return { kind: "guess", message: adviceMessage(advice, !fits(advice.guess, rows)) };
      });
    },
    showReason(at) {
      const { reasons } = coaching.snapshot();
      if (reasons === null) return;
      const shown = { ...reasons, at: at % reasons.steps.length };
      const value = { kind: "reasons", message: gistMessage(shown) } as const;
      hint.clear();
      coaching.set({ ...coaching.snapshot(), reasons: shown, hint: { state: "done", value } });
    },
    askReview(round) {
      if (round.rows.length > 0) noteHelp(round, "review");
      grade(round.rows.length > 0 ? round : (handle.snapshot().view.finished.at(-1) ?? round));
    },
    close() {
      for (const running of [hint, outlook, review, tell]) running.clear();
    },
  };
}
