import { messageOf, type Result } from "@pegbox/core";
import type { Colour, Feedback, Mastermind, Move, RoundView } from "@pegbox/core/mastermind";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-screen";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { MatchHandle } from "../../../frame/matchHandle.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { createCoach } from "./coach.ts";
import {
  type Draft,
  draftOf,
  emptyDraft,
  fillRow,
  placePeg,
  removePeg,
  swapPegs,
  toggleHold,
} from "./draft.ts";
import { uiStateAfterMove, uiStateForDetour } from "./follow.ts";
import { type GuessCheck, guessCheck, objectionTo } from "./guessCheck.ts";
import { typedKeyPegs } from "./keyPegs.ts";
import { moveOf, needsConfirming, sendMove } from "./moves.ts";
import { packUiState, unpackUiState } from "./savedUiState.ts";
import { clearUiState, type Detour, type UiState } from "./uiState.ts";
import { type ViewModel, viewModelOf } from "./viewModel.ts";

/** A game of Mastermind as a person works it. Apps draw its view model and pass on what is done. */
export interface MastermindScreen extends Observable<ViewModel> {
  /** Resolves once the player's preferences are in force. */
  readonly ready: Promise<void>;
  /** Plays a colour at the cursor or in the place given. While marking, marks it instead. */
  choose(colour: Colour, place?: number): void;
  cycleMark(colour: Colour): void;
  pointAt(place: number): void;
  remove(place: number): void;
  swap(from: number, to: number): void;
  hold(place?: number): void;
  /** Fills the rest of the row. */
  fill(): void;
  editDraft(edit: (draft: Draft) => Draft): void;
  /** Copies a row into the draft: by default the last, and further back each time. */
  recall(row?: number): void;
  setKeyPegs(feedback: Feedback): void;
  editTyped(edit: (typed: string) => string): void;
  /** Turns aside to do something else, or back with null. */
  detour(detour: Detour | null): void;
  /** Says no to a question, or leaves a detour. */
  back(): void;
  /** Goes ahead with whatever the view model asks for. */
  submit(): void;
  /** Makes a move that was typed out in full, and so needs no confirming. */
  play(move: Move): Promise<Result<null>>;
  keepCode(): void;
  /** Says what can be deduced and, asked again, suggests a guess. */
  hint(): void;
  /** Shows a step of the reasons: by default the next. */
  showReason(at?: number): void;
  setCheck(check: GuessCheck): Promise<void>;
  toggleOutlook(): void;
  /** Grades the guesses so far or, before the first, the game just played. */
  review(): void;
  /** Asks what the cunning setter exploited in a round that is over. */
  explain(round: RoundView): void;
  /** Stops following the match handle, which stays open. */
  close(): void;
}

interface ScreenOptions {
  /** Whether the coach looks back on each game as it ends, without being asked. */
  readonly reviews?: boolean;
}

export function createMastermindScreen(
  handle: MatchHandle<Mastermind>,
  runner: JobRunner<MastermindJobs>,
  { reviews = true }: ScreenOptions = {},
): MastermindScreen {
  const coach = createCoach(handle, runner, reviews);
  let snapshot = handle.snapshot();
  const { rules } = snapshot.view;
  let uiState = unpackUiState(snapshot, handle.screenState);
  const { store } = handle;
  let check: GuessCheck | null = store === undefined ? null : "allow";
  const viewModel = createSignal(viewModelOf(snapshot, uiState, coach.snapshot(), check));
  const now = viewModel.snapshot;

  function draw(): void {
    viewModel.set(viewModelOf(snapshot, uiState, coach.snapshot(), check));
    coach.follow(now().round, uiState.odds);
  }

  /** Any change clears the last remark and question, unless it brings its own. */
  function change(changes: Partial<UiState>): void {
    uiState = { ...uiState, remark: null, eager: false, confirming: false, ...changes };
    draw();
    handle.keepScreenState(packUiState(uiState, now()));
  }

  /** A change to the move in the making, which stays as it is while it is being sent. */
  function edit(changes: Partial<UiState>): void {
    if (!snapshot.sending) change(changes);
  }

  function complain(message: Message): void {
    change({ remark: { tone: "refusal", message } });
  }

  function editDraft(next: (draft: Draft) => Draft): void {
    if (now().drafting !== null || now().task === "guess") edit({ draft: next(uiState.draft) });
  }

  function cycleMark(colour: Colour): void {
    const mark = uiState.marks[colour];
    const next = mark === undefined ? "out" : mark === "out" ? "sure" : undefined;
    change({ marks: { ...uiState.marks, [colour]: next } });
  }

  function choose(colour: Colour, place?: number): void {
    if (now().marking) {
      cycleMark(colour);
      return;
    }
    if (snapshot.sending) return;
    const placed = placePeg(rules, uiState.draft, colour, place);
    if (placed.ok) editDraft(() => placed.value);
    else if (now().masked && placed.error.code === "repeated-colour") {
      complain(m.hiddenRepeat());
    } else complain(messageOf(placed.error));
  }

  async function play(move: Move): Promise<Result<null>> {
    const sent = await sendMove(handle, move);
    // Keys typed after a refused answer begin a new one.
    if (!sent.ok)
      change({ typed: "", remark: { tone: "refusal", message: messageOf(sent.error) } });
    return sent;
  }

  function submit(): void {
    const { task, resigning, marking } = now();
    if (task === "between")
      change(uiStateAfterMove(clearUiState(snapshot.view), snapshot, snapshot));
    else if (marking) change({ detour: null });
    else if (snapshot.sending || task === "wait" || task === "over") return;
    else if (resigning) void play({ type: "resign" });
    else submitMove();
  }

  function submitMove(): void {
    const { task, round } = now();
    const move = moveOf(now(), uiState);
    const checked =
      task === "guess" && (check === "refuse" || (check === "warn" && !uiState.confirming));
    const objection =
      checked && move.ok && move.value.type === "guess" && objectionTo(move.value.code, round.rows);
    if (!move.ok) complain(messageOf(move.error));
    else if (task === "guess" && round.phase !== "guess") {
      change({ eager: true, remark: { tone: "info", message: m.guessQueued() } });
    } else if (objection && check === "refuse") complain(m.hardMode({ objection }));
    else if (objection)
      change({ confirming: true, remark: { tone: "refusal", message: objection } });
    else if (!uiState.confirming && needsConfirming(move.value, now()))
      change({ confirming: true });
    else void play(move.value);
  }

  function hint(): void {
    change({});
    const { pegs } = uiState.draft;
    coach.askHint(now().round, check !== "refuse", (guess) => {
      // Pegs that were placed or submitted meanwhile stay, and the hint is only told.
      if (now().task !== "guess" || uiState.draft.pegs !== pegs || uiState.eager) return;
      edit({ draft: draftOf(guess, emptyDraft(rules)) });
    });
  }

  async function recallCheck(): Promise<void> {
    if (store === undefined) return;
    const recalled = await guessCheck.recall(store);
    // A choice that was made meanwhile stands.
    if (check !== "allow" || recalled === "allow") return;
    check = recalled;
    draw();
  }

  async function setCheck(chosen: GuessCheck): Promise<void> {
    if (store === undefined) return;
    check = chosen;
    change({ remark: { tone: "info", message: m.checkChosen({ check }) } });
    await guessCheck.remember(store, chosen);
  }

  /** No clock runs behind a result. */
  function heedClock(): void {
    if (snapshot.clockRunning && now().task === "between") submit();
  }

  const stops = [
    coach.subscribe(draw),
    handle.subscribe(() => {
      const before = snapshot;
      snapshot = handle.snapshot();
      if (snapshot.moves === before.moves) draw();
      else {
        const { eager } = uiState;
        change(uiStateAfterMove(uiState, before, snapshot));
        if (eager && now().task === "guess") submit();
      }
      heedClock();
    }),
  ];
  draw();
  heedClock();

  return {
    snapshot: now,
    subscribe: viewModel.subscribe,
    ready: recallCheck(),
    setCheck,
    choose,
    cycleMark,
    editDraft,
    submit,
    play,
    hint,
    pointAt: (place) => editDraft((draft) => ({ ...draft, cursor: place })),
    remove: (place) => editDraft((draft) => removePeg(draft, place)),
    swap: (from, to) => editDraft((draft) => swapPegs(draft, from, to)),
    hold: (place) => editDraft((draft) => toggleHold(draft, place)),
    fill: () =>
      editDraft((draft) => fillRow(rules, draft, (colour) => uiState.marks[colour] === "out")),
    showReason(at = (now().reasons?.at ?? 0) + 1) {
      change({});
      coach.showReason(at);
    },
    recall(row) {
      const { rows } = now().round;
      const index = row ?? (uiState.recalled || rows.length) - 1;
      const guess = rows[index]?.guess;
      if (guess === undefined || now().drafting !== "row") return;
      edit({ draft: draftOf(guess, uiState.draft), recalled: index });
    },
    setKeyPegs: (feedback) => edit({ typed: typedKeyPegs(rules, feedback) }),
    editTyped: (next) => edit({ typed: next(uiState.confirming ? "" : uiState.typed) }),
    detour: (detour) => edit(uiStateForDetour(uiState, snapshot, detour)),
    back: () =>
      edit(uiState.confirming ? { typed: "" } : uiStateForDetour(uiState, snapshot, null)),
    keepCode: () => void play({ type: "keep" }),
    toggleOutlook: () => change({ odds: !uiState.odds }),
    review: () => coach.askReview(now().round),
    explain: coach.explain,
    close() {
      for (const stop of stops) stop();
      coach.close();
    },
  };
}
