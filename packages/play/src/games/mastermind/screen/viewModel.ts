import type { Outlook, Review } from "@pegbox/ai/mastermind";
import {
  describeContradiction,
  type Feedback,
  type Mastermind,
  type RoundView,
} from "@pegbox/core/mastermind";
import { type Message, say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-screen";
import type { JobState } from "../../../frame/latestJob.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { costliestRow } from "../coachWords.ts";
import { actorOf, outcomeMessage, seatName } from "../words.ts";
import type { GuessCheck } from "./guessCheck.ts";
import { keyPegsOf } from "./keyPegs.ts";
import type { Reasons } from "./reasons.ts";
import type { UiState } from "./uiState.ts";

/** What the person at the screen is asked for. */
export type Task =
  | "set" // a code to hide
  | "guess"
  | "swap" // a guess to play in place of the computer's
  | "show" // the code that was kept in mind
  | "answer" // key pegs for the waiting guess
  | "mend" // key pegs for an earlier row
  | "wait"
  | "between" // a round has ended, and the match goes on
  | "over";

export interface Coaching {
  readonly hint: JobState<{ readonly kind: "reasons" | "guess"; readonly message: Message }> | null;
  /** They stay, with their pegs lit, until the next row is played. */
  readonly reasons: Reasons | null;
  /** Null while it is switched off. */
  readonly outlook: JobState<Outlook> | null;
  /** Starts by itself when a round ends, unless that is switched off. */
  readonly review: JobState<Review> | null;
  /** What the cunning setter exploited, once the round is over. */
  readonly tell: JobState<readonly Message[]> | null;
}

/** All that an app needs to draw a game of Mastermind. */
export interface ViewModel
  extends Pick<UiState, "draft" | "marks" | "remark" | "confirming">,
    Coaching {
  readonly snapshot: MatchSnapshot<Mastermind>;
  /** The round on show. */
  readonly round: RoundView;
  readonly task: Task;
  /** One sentence on what to do now, or on how it ended. */
  readonly prompt: string;
  /** Where the draft stands: behind the shield, in the next row, or nowhere. */
  readonly drafting: "code" | "row" | null;
  /** The breaker is at this screen too, so a code must be entered unseen. */
  readonly masked: boolean;
  /** The row that is being answered or mended, and its key pegs once some are given. */
  readonly answering: { readonly row: number; readonly feedback: Feedback | undefined } | null;
  /** The next colour chosen is marked, not played. */
  readonly marking: boolean;
  /** The player has been asked whether they really give up. */
  readonly resigning: boolean;
  /** Null where guesses are never checked, as at a table. */
  readonly check: GuessCheck | null;
}

export function viewModelOf(
  snapshot: MatchSnapshot<Mastermind>,
  uiState: UiState,
  coaching: Coaching,
  check: GuessCheck | null,
): ViewModel {
  const round = snapshot.view.finished[uiState.round] ?? snapshot.view.round;
  const task = taskOf(snapshot, round, uiState);
  const answered = uiState.detour?.type === "mend" ? uiState.detour.row : round.rows.length;
  // A row that is being mended shows its old answer until a new one is begun.
  const feedback = uiState.typed === "" ? round.rows[answered]?.feedback : keyPegsOf(uiState.typed);
  const drafting = draftingOf(task, round);
  const viewModel = {
    ...coaching,
    check,
    snapshot,
    round,
    task,
    draft: uiState.draft,
    marks: uiState.marks,
    remark: uiState.remark,
    confirming: uiState.confirming,
    drafting,
    masked: drafting === "code" && isOverlooked(snapshot, round),
    answering: task === "answer" || task === "mend" ? { row: answered, feedback } : null,
    marking: uiState.detour?.type === "mark",
    resigning: uiState.detour?.type === "resign",
  };
  return { ...viewModel, prompt: promptOf(viewModel) };
}

/** Whether the person at the screen gives the answers, and so may change them. */
export function mayMend({ snapshot, round }: ViewModel): boolean {
  return snapshot.viewer === round.setter && round.kept && round.code === null;
}

/** Once a match is over: the row of its last game, from 0, that the player could try again. */
export function rowToRetry({ task, review, round, snapshot }: ViewModel): number | null {
  const own = task === "over" && snapshot.here.includes(round.breaker);
  return own && review?.state === "done" ? (costliestRow(review.value)?.row ?? null) : null;
}

/** Whether a breaker who is still guessing shares the screen with the setter. */
export function isOverlooked({ here }: MatchSnapshot<Mastermind>, round: RoundView): boolean {
  return here.includes(round.breaker) && round.outcome === null;
}

function taskOf(
  { viewer, view }: MatchSnapshot<Mastermind>,
  round: RoundView,
  { detour }: UiState,
): Task {
  if (round.phase === "over") return round === view.round ? "over" : "between";
  if (detour?.type === "mend" || detour?.type === "swap" || detour?.type === "show") {
    return detour.type;
  }
  // The breaker can start on the next row while the setter is still busy.
  if (viewer === round.breaker) return round.outcome === null ? "guess" : "wait";
  return viewer === round.setter && round.phase !== "guess" ? round.phase : "wait";
}

function draftingOf(task: Task, round: RoundView): ViewModel["drafting"] {
  if (task === "set" || task === "show") return "code";
  return task === "swap" || (task === "guess" && round.pending === null) ? "row" : null;
}

function promptOf(viewModel: Omit<ViewModel, "prompt">): string {
  const { snapshot, round, task } = viewModel;
  if (viewModel.confirming) return questionOf(viewModel);
  if (viewModel.resigning) return t.askGiveUp();
  if (viewModel.marking) return t.chooseMark();
  const { here, viewer, view } = snapshot;
  // People who share a screen are asked by name.
  const to = {
    named: here.length > 1 && viewer !== "spectator",
    name: viewer === "spectator" ? "" : seatName(snapshot, viewer),
  };
  switch (task) {
    case "set":
      if (snapshot.refereed) return t.setAtTable();
      return viewModel.masked ? t.setUnseen(to) : t.set(to);
    case "swap":
      return t.swap();
    case "show":
      if (round.outcome !== null) return t.showAtEnd(to);
      return viewModel.masked ? t.showUnseen(to) : t.show(to);
    case "answer":
      return t.giveKeyPegs({ ...to, guess: round.pending ?? "" });
    case "mend":
      return round.contradiction === null ? t.mend() : describeContradiction(round.contradiction);
    case "between":
    case "over":
      return say(outcomeMessage(snapshot, round));
    default:
      if (task === "guess" && round.phase === "guess") {
        const [turn, turns] = [round.rows.length + 1, view.rules.turns];
        return turn === turns ? t.makeLastGuess(to) : t.makeGuess({ ...to, turn, turns });
      }
      if (round.phase === "guess") return t.thinking(actorOf(snapshot, round.breaker));
      return (round.phase === "set" ? t.setting : t.answering)(actorOf(snapshot, round.setter));
  }
}

function questionOf({ answering, round, task }: Omit<ViewModel, "prompt">): string {
  if (task === "guess") return t.askPlayAnyway();
  if (answering === null) return t.askCorrection();
  const guess = round.rows[answering.row]?.guess ?? round.pending ?? "";
  return t.askEnd({ guess });
}
