import { unwrap } from "@pegbox/core";
import type { Code, Mastermind, RoundView } from "@pegbox/core/mastermind";
import { createCell, type Observable } from "../../observable.ts";
import type { Sitting } from "../../sitting.ts";
import type { Thinker } from "../../thinker.ts";
import { createPonderer, type Ponderer, type Thought } from "../../thought.ts";
import { describeAdvice } from "../coachWords.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { pastGames } from "../past.ts";
import type { Coaching } from "./picture.ts";

/** Keeps hints, the outlook and the review in step with the round on show. */
export interface Coach extends Observable<Coaching> {
  follow(round: RoundView): void;
  askHint(round: RoundView, onGuess: (guess: Code) => void): void;
  toggleOutlook(round: RoundView): void;
  close(): void;
}

type ValueOf<Kind extends keyof Coaching> =
  NonNullable<Coaching[Kind]> extends Thought<infer Value> ? Value : never;

export function createCoach(sitting: Sitting<Mastermind>, thinker: Thinker<MastermindJobs>): Coach {
  const coaching = createCell<Coaching>({ hint: null, outlook: null, review: null, tell: null });
  const { rules } = sitting.snapshot().view;
  const ponderer = <Kind extends keyof Coaching>(kind: Kind): Ponderer<ValueOf<Kind>> =>
    createPonderer((thought) => coaching.set({ ...coaching.snapshot(), [kind]: thought }));
  const hint = ponderer("hint");
  const outlook = ponderer("outlook");
  const review = ponderer("review");
  const tell = ponderer("tell");
  let followed = "";

  function noteHelp(round: RoundView, kind: string): void {
    if (sitting.snapshot().here.includes(round.breaker)) sitting.noteHelp(kind);
  }

  function lookAhead({ rows }: RoundView): void {
    outlook.start((options) => thinker.run("outlook", { rules, rows }, options));
  }

  function lookBack(round: RoundView): void {
    const { players, view } = sitting.snapshot();
    const { rows, code } = round;
    if (players[round.setter]?.bot?.setter === "cunning" && code !== null) {
      tell.start(async (options) => {
        const past = pastGames(await sitting.earlier(), view, round);
        return thinker.run("explainCunning", { board: rules, past, code }, options);
      });
    }
    review.start((options) => thinker.run("review", { rules, rows }, options));
  }

  return {
    snapshot: coaching.snapshot,
    subscribe: coaching.subscribe,
    follow(round) {
      const position = JSON.stringify([round.index, round.rows, round.phase === "over"]);
      if (position === followed) return;
      followed = position;
      for (const outdated of [hint, review, tell]) outdated.clear();
      if (round.phase === "over" || round.contradiction !== null) outlook.clear();
      if (round.phase === "over") lookBack(round);
      else if (coaching.snapshot().outlook !== null) lookAhead(round);
    },
    askHint(round, onGuess) {
      hint.start(async (options) => {
        const advice = unwrap(await thinker.run("hint", { rules, rows: round.rows }, options));
        noteHelp(round, "hint");
        onGuess(advice.guess);
        return describeAdvice(advice);
      });
    },
    toggleOutlook(round) {
      if (coaching.snapshot().outlook !== null) return outlook.clear();
      noteHelp(round, "odds");
      lookAhead(round);
    },
    close() {
      for (const running of [hint, outlook, review, tell]) running.clear();
    },
  };
}
