import type { Review } from "@pegbox/ai/minesweeper/review";
import { type Minesweeper, minesweeper } from "@pegbox/core/minesweeper";
import type { Word } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-review";
import { m as replays } from "@pegbox/messages/replays";
import { type Comment, paragraph } from "../../../frame/history/commentator.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import { createLatestJob, type JobState } from "../../../frame/latestJob.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { pause } from "../../../frame/pause.ts";
import { createPlayback, type Playback } from "../../../frame/replay/playback.ts";
import { readOnlyHandle } from "../../../frame/replay/readOnlyHandle.ts";
import { timelineOf } from "../../../frame/replay/timeline.ts";
import { createSignal, type Observable, until } from "../../../frame/signal.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { createMinesweeperScreen, type MinesweeperScreen } from "../screen/screen.ts";
import type { ViewModel } from "../screen/viewModel.ts";
import { commentOn, describeStep } from "./comments.ts";
import { type Finding, findingsOf, isMistake } from "./findings.ts";
import { lightsOf } from "./lights.ts";
import { type Schedule, scheduleOf } from "./schedule.ts";
import type { Subject } from "./subject.ts";

export interface ReviewViewModel {
  /** How many moves have been made. */
  readonly step: number;
  /** Its cursor is on the move that is spoken of. */
  readonly board: ViewModel;
  /** The move just made. */
  readonly words: Word;
  /** On the move to come, if the review found something in it, and otherwise on the last. */
  readonly comment: Comment | null;
  /** Null for a game that is not over. */
  readonly review: JobState<Review> | null;
  readonly findings: readonly Finding[];
  /** Those of the move to come. */
  readonly ahead: readonly Finding[];
}

/** A game played back at its own pace, beside its review. It opens before the first move. */
export interface ReviewScreen extends Observable<ReviewViewModel> {
  readonly subject: Subject;
  readonly schedule: Schedule;
  /** It changes on every frame, and so stands apart from the view model. */
  readonly time: Observable<number>;
  readonly playback: Playback;
  /** For an app's board, which needs one. It takes no moves. */
  readonly still: MinesweeperScreen;
  /** All of these stop at the ends, and stop the playback. */
  goTo(step: number): void;
  stepBy(steps: number): void;
  seek(time: number): void;
  /** Goes to the next finding, or to the one before. */
  browse(direction: 1 | -1): void;
  close(): void;
}

export function createReviewScreen(
  subject: Subject,
  runner: JobRunner<MinesweeperJobs>,
  frameMs: number,
): ReviewScreen {
  const { replay } = subject;
  const { moves } = replay;
  const schedule = scheduleOf(replay);
  const recorded = moves.map((move) => ({ seat: 0, at: 0, move }));
  const stateAt = timelineOf(minesweeper, { ...replay, moves: recorded });
  const still = createMinesweeperScreen(readOnlyHandle(snapshotAt(0)), runner);
  let review: ReviewViewModel["review"] = null;
  let findings: readonly Finding[] = [];
  const time = createSignal(0);
  const viewModel = createSignal(viewModelAt(0));
  const grading = createLatestJob<Review>((jobState) => {
    review = jobState;
    findings = review?.state === "done" ? findingsOf(replay, review.value) : [];
    viewModel.set(viewModelAt(viewModel.snapshot().step));
  });

  function snapshotAt(step: number): MatchSnapshot<Minesweeper> {
    const state = stateAt(step);
    return {
      id: subject.id ?? "",
      players: [{ name: replay.player }],
      here: [0],
      viewer: 0,
      view: minesweeper.view(state, 0),
      status: minesweeper.status(state),
      moves: step,
      refereed: true,
      help: [],
      warning: null,
    };
  }

  function viewModelAt(step: number): ReviewViewModel {
    const snapshot = snapshotAt(step);
    const { view } = snapshot;
    const ahead = findings.filter((finding) => finding.step === step);
    const index = ahead.length > 0 ? step : step - 1;
    const move = moves[index];
    const cell = move?.type === "resign" ? undefined : move?.cell;
    const grade = review?.state === "done" ? review.value.grades[index] : null;
    const board: ViewModel = {
      ...still.snapshot(),
      snapshot,
      rows: view.ending?.rows ?? view.rows,
      playing: false,
      cursor: cell ?? still.snapshot().cursor,
      steered: cell !== undefined,
      timer: { banked: schedule.clockAt(time.snapshot()), since: null },
      lights: lightsOf(view, move, grade),
    };
    const comment = foretell(ahead) ?? (grade && cell ? commentOn(grade, cell) : null);
    const words = step === 0 ? replays.start() : describeStep(view);
    return { step, board, words, comment, review, findings, ahead };
  }

  function show(step: number, at: number): void {
    const shown = viewModel.snapshot();
    const timer = { banked: schedule.clockAt(at), since: null };
    time.set(at);
    if (step !== shown.step) viewModel.set(viewModelAt(step));
    else if (Math.floor(timer.banked / 1000) !== Math.floor(shown.board.timer.banked / 1000)) {
      viewModel.set({ ...shown, board: { ...shown.board, timer } });
    }
  }

  /** Before a guess, time runs on to the moment of the click, so that the trail leads up to it. */
  function showStep(asked: number): void {
    const step = Math.max(0, Math.min(Math.trunc(asked) || 0, moves.length));
    const last = findings.findLast((finding) => finding.step === step);
    const clicking = last !== undefined && last.kind !== "pause";
    const justBefore = clicking ? schedule.timeOf(step + 1) - 1 : 0;
    show(step, Math.max(schedule.timeOf(step), justBefore));
  }

  function showTime(asked: number): void {
    const at = Math.max(0, Math.min(asked || 0, schedule.duration));
    show(schedule.stepAt(at), at);
  }

  const playback = createPlayback({
    length: moves.length,
    shown: () => viewModel.snapshot().step,
    show: showStep,
    async isMistake(step) {
      await until(viewModel, () => review?.state !== "thinking");
      return findings.some((finding) => finding.step === step && isMistake(finding));
    },
    // Frames go by the clock, so a slow one costs no time.
    async run(signal, speed) {
      for (let before = Date.now(); viewModel.snapshot().step < moves.length; ) {
        await pause(frameMs, signal);
        if (signal.aborted) return;
        const now = Date.now();
        showTime(time.snapshot() + Math.max(0, now - before) * speed());
        before = now;
      }
    },
  });

  function goTo(step: number): void {
    playback.stop();
    showStep(step);
  }

  if (subject.over) {
    grading.start((options) => runner.run("review", { ...replay, trail: [] }, options));
  }

  return {
    subject,
    schedule,
    time,
    playback,
    still,
    snapshot: viewModel.snapshot,
    subscribe: viewModel.subscribe,
    goTo,
    stepBy: (steps) => goTo(viewModel.snapshot().step + steps),
    seek(at) {
      playback.stop();
      showTime(at);
    },
    browse(direction) {
      const { step } = viewModel.snapshot();
      const beyond = findings.filter((finding) => direction * (finding.step - step) > 0);
      goTo(beyond.at(direction === 1 ? 0 : -1)?.step ?? step);
    },
    close() {
      playback.stop();
      grading.clear();
      still.close();
    },
  };
}

/** Of a pause and the guess that ended it, the guess matters more. */
function foretell(ahead: readonly Finding[]): Comment | null {
  const finding = ahead.at(-1);
  if (finding === undefined) return null;
  const { what, advice } = finding;
  return {
    tone: advice?.tone ?? (isMistake(finding) ? "poor" : "neutral"),
    text: paragraph(m.next({ what }), advice?.text),
  };
}
