import { messageOf } from "@pegbox/core";
import type { Cell, CellMoveType, Minesweeper, Move } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m as match } from "@pegbox/messages/match";
import { m } from "@pegbox/messages/minesweeper-screen";
import { type JobRunner, messageOfError } from "../../../frame/jobRunner.ts";
import type { MatchHandle } from "../../../frame/matchHandle.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import type { Store } from "../../../frame/store.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { questionMarks } from "../lastChoice.ts";
import { autoplay, flatOut, type Pace, watchable } from "./autoplay.ts";
import { createCoach } from "./coach.ts";
import { type Intent, moveFor } from "./intent.ts";
import { elapsed, runTimer } from "./timer.ts";
import { createUiStateSaver, unpackUiState } from "./uiState.ts";
import {
  isPaused,
  isPlaying,
  type Question,
  type Tools,
  type UiState,
  type ViewModel,
  viewModelOf,
} from "./viewModel.ts";

/** The refusals of a click that changed nothing, as against one that never reached the board. */
const WASTED = ["revealed", "flagged", "hidden", "no-change", "wrong-flags"];

/** A game of Minesweeper as a person works it. Apps draw its view model and pass on what is done. */
export interface MinesweeperScreen extends Observable<ViewModel> {
  /** Acts on the cell that was pointed at, or else at the cursor. */
  act(intent: Intent, cell?: Cell): void;
  /** Makes the very move that is named. Resolves when it has been made or refused. */
  play(type: CellMoveType, cell: Cell): Promise<void>;
  /** Moves the cursor, as far as the edge. */
  steer(down: number, right: number): void;
  pause(paused: boolean): void;
  /** Says whether something is in front of the game. */
  cover(covered: boolean): void;
  /** Puts the question, or takes the step at once if there is nothing to lose by it. */
  ask(question: Question): void;
  answer(yes: boolean): void;
  resign(): Promise<void>;
  keepTools(tools: Tools): void;
  toggleQuestionMarks(): void;
  hint(): void;
  toggleOdds(): void;
  toggleAutoplay(): void;
  /** Autoplays at full speed. */
  playOut(): void;
  /** Stops the timer, and stops following the match handle, which stays open. */
  close(): void;
}

/** With a store, the choice of question marks lasts from game to game. */
export function createMinesweeperScreen(
  handle: MatchHandle<Minesweeper>,
  runner: JobRunner<MinesweeperJobs>,
  store?: Store,
): MinesweeperScreen {
  const coach = createCoach(handle, runner, complain);
  let snapshot = handle.snapshot();
  const { rules } = snapshot.view;
  const restored = unpackUiState(snapshot.view, handle.screenState);
  const keepUiState = createUiStateSaver(handle.keepScreenState);
  let { uiState } = restored;
  let closed = false;
  let autoplaying: AbortController | undefined;
  let sending = Promise.resolve();
  const viewModel = createSignal(viewModelOf(snapshot, uiState, coach.snapshot(), false));

  function draw(changes: Partial<UiState> = {}): void {
    if (closed) return;
    uiState = { ...uiState, ...changes };
    const auto = autoplaying !== undefined;
    const active = isPlaying(snapshot) && !isPaused(snapshot, uiState, auto);
    uiState = { ...uiState, timer: runTimer(uiState.timer, snapshot, active) };
    const drawn = viewModelOf(snapshot, uiState, coach.snapshot(), auto);
    keepUiState(uiState, drawn);
    viewModel.set(drawn);
  }

  /** Whatever the player does clears the last remark, and any question that was put. */
  function change(changes: Partial<UiState>): void {
    draw({ remark: null, question: null, ...changes });
  }

  function complain(message: Message): void {
    draw({ remark: { tone: "refusal", message } });
  }

  const mayAct = (): boolean => isPlaying(snapshot) && !viewModel.snapshot().paused;
  const mayHelp = (): boolean => mayAct() && !snapshot.refereed;

  const stamped = (move: Move, clock: number): Move =>
    uiState.wasted === 0 ? { ...move, clock } : { ...move, clock, wasted: uiState.wasted };

  /** Each move is made up when its turn comes, from the position that the one before it left. */
  async function send(makeMove: () => Move | null): Promise<void> {
    if (Date.now() < (snapshot.startsAt ?? 0)) return complain(m.beforeStart());
    const clock = elapsed(uiState.timer);
    sending = sending
      .then(async () => {
        if (!isPlaying(snapshot)) return;
        const move = makeMove();
        const sent = move && (await handle.send(stamped(move, clock)));
        if (sent?.ok) return;
        if (sent === null || WASTED.includes(sent.error.code)) draw({ wasted: uiState.wasted + 1 });
        if (sent !== null) complain(messageOf(sent.error));
      })
      .catch((error: unknown) => complain(m.moveFailed({ why: messageOfError(error) })));
    return sending;
  }

  function act(intent: Intent, pointed?: Cell): void {
    if (!mayAct()) return;
    const cell: Cell = [...(pointed ?? uiState.cursor)];
    const pending = intent === "open" ? [...uiState.pending, cell] : uiState.pending;
    stopAutoplay();
    change({ cursor: cell, steered: pointed === undefined, pending });
    void send(() => {
      const type = moveFor(snapshot.view, intent, cell, uiState.questionMarks);
      return type && { type, cell };
    }).then(() => draw({ pending: uiState.pending.filter((waiting) => waiting !== cell) }));
  }

  function stopAutoplay(): void {
    autoplaying?.abort();
    autoplaying = undefined;
  }

  async function startAutoplay(pace: Pace): Promise<void> {
    autoplaying = new AbortController();
    const { signal } = autoplaying;
    handle.noteHelp("autoplay");
    try {
      await autoplay(handle, runner, pace, signal, async (move) => {
        if ("cell" in move) uiState = { ...uiState, cursor: move.cell, steered: true };
        return (await handle.send(stamped({ ...move, auto: true }, elapsed(uiState.timer)))).ok;
      });
    } catch (error) {
      if (!signal.aborted) complain(match.botFailed({ why: messageOfError(error) }));
    }
    if (signal.aborted) return;
    stopAutoplay();
    draw();
  }

  const stops = [
    coach.subscribe(draw),
    handle.subscribe(() => {
      const { ending, clicks } = snapshot.view;
      snapshot = handle.snapshot();
      if (snapshot.view.clicks !== clicks) uiState = { ...uiState, wasted: 0 };
      // The cursor would only hide a part of the ending.
      draw(ending === null && snapshot.view.ending !== null ? { steered: false } : {});
      coach.follow();
    }),
  ];
  draw();
  coach.follow();
  if (restored.odds) coach.toggleOdds();
  if (store) void questionMarks.recall(store).then((on) => on && draw({ questionMarks: on }));

  return {
    snapshot: viewModel.snapshot,
    subscribe: viewModel.subscribe,
    act,
    async play(type, cell) {
      if (!mayAct()) return;
      change({ cursor: cell });
      await send(() => ({ type, cell }));
    },
    steer(down, right) {
      const within = (place: number, side: number): number =>
        Math.max(0, Math.min(place, side - 1));
      const [row, column] = uiState.cursor;
      const cursor: Cell = [within(row + down, rules.height), within(column + right, rules.width)];
      if (!uiState.paused) change({ cursor, steered: true });
    },
    pause(paused) {
      if (snapshot.refereed || !isPlaying(snapshot)) return;
      stopAutoplay();
      change({ paused });
    },
    cover: (covered) => draw({ covered }),
    ask(question) {
      const untouched = snapshot.view.clicks === 0 && question.about !== "resign";
      if (untouched || !isPlaying(snapshot)) return question.run();
      stopAutoplay();
      change({ question });
    },
    answer(yes) {
      const { question } = uiState;
      change({});
      if (yes) question?.run();
    },
    resign() {
      change({});
      return send(() => ({ type: "resign" }));
    },
    keepTools: (tools) => draw({ tools }),
    toggleQuestionMarks() {
      const on = !uiState.questionMarks;
      change({ questionMarks: on, remark: { tone: "info", message: m.questionMarksSet({ on }) } });
      if (store) void questionMarks.remember(store, on);
    },
    hint() {
      if (!mayHelp()) return;
      stopAutoplay();
      change({});
      coach.askHint(({ targets }) => draw({ cursor: targets[0] ?? uiState.cursor, steered: true }));
    },
    toggleOdds() {
      if (!mayHelp()) return;
      change({});
      coach.toggleOdds();
    },
    toggleAutoplay() {
      if (autoplaying !== undefined) stopAutoplay();
      else if (mayHelp()) void startAutoplay(watchable);
      change({});
    },
    playOut() {
      if (autoplaying === undefined && mayHelp()) void startAutoplay(flatOut(handle));
      change({});
    },
    close() {
      for (const stop of stops) stop();
      stopAutoplay();
      uiState = { ...uiState, timer: runTimer(uiState.timer, snapshot, false) };
      if (!closed) keepUiState(uiState, viewModel.snapshot());
      closed = true;
      coach.close();
    },
  };
}
