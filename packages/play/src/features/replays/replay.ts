import {
  type GameRecord,
  type GameTypes,
  ok,
  quote,
  type Result,
  refuse,
  type Seat,
} from "@pegbox/core";
import type { Word } from "@pegbox/messages";
import { m } from "@pegbox/messages/replays";
import type { Comment, Commentator, Moment } from "../../frame/history/commentator.ts";
import { findSave } from "../../frame/history/findSave.ts";
import { summarize } from "../../frame/history/summarize.ts";
import type { Summary } from "../../frame/history/summary.ts";
import { ownSeatOf, snapshotOf } from "../../frame/historyAdapter.ts";
import type { JobRunner, Jobs } from "../../frame/jobRunner.ts";
import { failedJob, type JobState } from "../../frame/latestJob.ts";
import type { MatchHandle, MatchSnapshot } from "../../frame/matchHandle.ts";
import { createPlayback, type Playback } from "../../frame/replay/playback.ts";
import { readOnlyHandle } from "../../frame/replay/readOnlyHandle.ts";
import { timelineOf } from "../../frame/replay/timeline.ts";
import { createSignal, type Observable } from "../../frame/signal.ts";
import type { Store } from "../../frame/store.ts";

export interface ReplayStep<T extends GameTypes> {
  /** How many moves have been made, from 0 to the replay's `length`. */
  readonly step: number;
  /** Read-only, and a new object at each step: make the game's screen from it. */
  readonly handle: MatchHandle<T>;
  /** The move just made. It may hold the game's notation, for an app to draw. */
  readonly words: Word;
  /** Null where there is nothing to judge, and throughout a match that could still be played on. */
  readonly comment: JobState<Comment> | null;
  /** Whether the others' moves are graded too. Null where there is no such choice. */
  readonly gradesOthers: boolean | null;
}

/** A record to step through. It opens before the first move. */
export interface Replay<T extends GameTypes> extends Observable<ReplayStep<T>> {
  readonly summary: Summary;
  readonly length: number;
  readonly playback: Playback;
  /** Both stop at the ends, and stop the playback. */
  goTo(step: number): void;
  stepBy(steps: number): void;
  gradeOthers(on: boolean): void;
  /** Resolves when the comment on the step on show is in. */
  settled(): Promise<void>;
  /** Cancels the comment that is being worked out. The job runner stays open. */
  close(): void;
}

export async function openReplay<T extends GameTypes, J extends Jobs>(
  store: Store,
  commentator: Commentator<T, J>,
  id: string,
  runner: JobRunner<J>,
): Promise<Result<Replay<T>>> {
  const own = { adapter: commentator.adapter, convert: (record: GameRecord<T>) => record };
  for (const { adapter, convert } of [own, ...(commentator.variants ?? [])]) {
    const save = await findSave<GameTypes>(store, adapter.game, id);
    if (save === null) continue;
    const summary = summarize<GameTypes, unknown>(adapter, save);
    return ok(createReplay(commentator, convert(save.record), summary, runner));
  }
  return refuse("no-match", m.noSuchMatch({ id: quote(id) }));
}

function createReplay<T extends GameTypes, J extends Jobs>(
  commentator: Commentator<T, J>,
  record: GameRecord<T>,
  summary: Summary,
  runner: JobRunner<J>,
): Replay<T> {
  const { game } = commentator.adapter;
  const ownSeat = ownSeatOf(record);
  const { moves } = record;
  const stateAt = timelineOf(game, record);
  const roving = commentator.followsMover && summary.over && ownSeat === null;
  const isPlayer = (seat: Seat): boolean =>
    ownSeat === null ? record.seats[seat]?.bot === undefined : seat === ownSeat;
  const jobs = new Map<number, Promise<JobState<Comment>> | null>();
  let comments = new Map<number, JobState<Comment> | null>();
  // Where only computers played, theirs are the only moves to grade.
  let gradesOthers: boolean | null =
    commentator.othersOnRequest && summary.over && summary.company !== "watched" ? false : null;
  const stop = new AbortController();
  let thinking: Promise<void> | undefined;
  const shown = createSignal(stepAt(0));

  function stepAt(step: number): ReplayStep<T> {
    const made = moves[step - 1];
    const viewer = roving ? (made ?? moves[0])?.seat : undefined;
    const snapshotAt = (at: number): MatchSnapshot<T> =>
      snapshotOf(game, record, stateAt(at), at, viewer);
    const snapshot = snapshotAt(step);
    // Only a rival who was elsewhere goes by name.
    const refereed = record.meta.seat !== undefined || record.meta.challenge === true;
    const words = made
      ? commentator.describe({ ...snapshotAt(step - 1), refereed }, made, { ...snapshot, refereed })
      : m.start();
    return {
      step,
      handle: {
        ...readOnlyHandle(snapshot),
        viewAfter: (at) => game.view(stateAt(at), snapshot.viewer),
      },
      words,
      comment: comments.get(step) ?? null,
      gradesOthers,
    };
  }

  /** Null where the move is not to be judged, as when it is not the player's. */
  function momentAt(step: number, ofOthers: boolean): Moment<T> | null {
    const made = moves[step - 1];
    // A comment on a match that goes on would be help, or would tell of a rival's rack.
    if (made === undefined || !summary.over) return null;
    const viewAt = (at: number): T["view"] => game.view(stateAt(at), made.seat);
    const moment = { before: viewAt(step - 1), move: made.move, after: viewAt(step), ownSeat };
    return ofOthers || isPlayer(commentator.judgedSeat?.(moment) ?? made.seat) ? moment : null;
  }

  /** Each move is judged once. Null where there is nothing to say. */
  function judge(step: number, ofOthers: boolean): Promise<JobState<Comment>> | null {
    const moment = momentAt(step, ofOthers);
    if (moment === null) return null;
    if (!jobs.has(step)) {
      const job = commentator
        .comment(moment, runner, { signal: stop.signal })
        ?.then<JobState<Comment>, JobState<Comment>>(
          (value) => ({ state: "done", value }),
          failedJob,
        );
      jobs.set(step, job ?? null);
    }
    return jobs.get(step) ?? null;
  }

  function note(step: number, comment: JobState<Comment> | null): void {
    if (comment?.state !== "thinking") comments.set(step, comment);
    if (shown.snapshot().step === step) shown.set({ ...shown.snapshot(), comment });
  }

  // Cancelling would cost a new worker for each quick step, so a job runs on, and the next is for
  // whichever step is then on show.
  function think(): void {
    const { step } = shown.snapshot();
    if (comments.has(step) || stop.signal.aborted) return;
    const asked = comments;
    const job = thinking === undefined ? judge(step, gradesOthers !== false) : undefined;
    note(step, job === null ? null : { state: "thinking", progress: 0 });
    if (!job) return;
    thinking = job.then((comment) => {
      thinking = undefined;
      if (!stop.signal.aborted && asked === comments) note(step, comment);
      think();
    });
  }

  function show(asked: number): void {
    const step = Math.max(0, Math.min(Math.trunc(asked) || 0, moves.length));
    if (step === shown.snapshot().step) return;
    shown.set(stepAt(step));
    think();
  }

  const playback = createPlayback({
    length: moves.length,
    shown: () => shown.snapshot().step,
    show,
    async isMistake(step) {
      const comment = await judge(step, false);
      return comment?.state === "done" && (comment.value.mistake ?? comment.value.tone === "poor");
    },
  });

  function goTo(step: number): void {
    playback.stop();
    show(step);
  }

  return {
    summary,
    length: moves.length,
    playback,
    snapshot: shown.snapshot,
    subscribe: shown.subscribe,
    goTo,
    stepBy: (steps) => goTo(shown.snapshot().step + steps),
    gradeOthers(on) {
      if (gradesOthers === null) return;
      gradesOthers = on;
      comments = new Map();
      shown.set({ ...shown.snapshot(), gradesOthers, comment: null });
      think();
    },
    async settled() {
      while (thinking !== undefined) await thinking;
    },
    close() {
      playback.stop();
      stop.abort();
    },
  };
}
