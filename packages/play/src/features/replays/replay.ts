import { type GameRecord, type GameTypes, ok, quote, type Result, refuse } from "@pegbox/core";
import type { Word } from "@pegbox/messages";
import { m } from "@pegbox/messages/replays";
import type { Comment, Commentator } from "../../frame/history/commentator.ts";
import { findSave } from "../../frame/history/findSave.ts";
import type { Summary } from "../../frame/history/summary.ts";
import { ownSeatOf, snapshotOf } from "../../frame/historyAdapter.ts";
import type { JobRunner, Jobs } from "../../frame/jobRunner.ts";
import { failedJob, type JobState } from "../../frame/latestJob.ts";
import type { MatchHandle, MatchSnapshot } from "../../frame/matchHandle.ts";
import { createSignal, type Observable } from "../../frame/signal.ts";
import type { Store } from "../../frame/store.ts";
import { summarize } from "../history/summarize.ts";
import { timelineOf } from "./timeline.ts";

export interface ReplayStep<T extends GameTypes> {
  /** How many moves have been made, from 0 to the replay's `length`. */
  readonly step: number;
  /** Read-only, and a new object at each step: make the game's screen from it. */
  readonly handle: MatchHandle<T>;
  /** The move just made. It may hold the game's notation, for an app to draw. */
  readonly words: Word;
  /** Null where there is nothing to judge, and throughout a match that could still be played on. */
  readonly comment: JobState<Comment> | null;
}

/** A record to step through. It opens before the first move. */
export interface Replay<T extends GameTypes> extends Observable<ReplayStep<T>> {
  readonly summary: Summary;
  readonly length: number;
  /** Both stop at the ends. */
  goTo(step: number): void;
  stepBy(steps: number): void;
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
  const comments = new Map<number, JobState<Comment> | null>();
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
      handle: readOnlyHandle(snapshot),
      words,
      comment: comments.get(step) ?? null,
    };
  }

  function judge(step: number): Promise<Comment> | null {
    const made = moves[step - 1];
    // A comment on a match that goes on would be help, or would tell of a rival's rack.
    if (made === undefined || !summary.over) return null;
    const viewAt = (at: number): T["view"] => game.view(stateAt(at), made.seat);
    const moment = { before: viewAt(step - 1), move: made.move, after: viewAt(step), ownSeat };
    return commentator.comment(moment, runner, { signal: stop.signal });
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
    const job = thinking === undefined ? judge(step) : undefined;
    note(step, job === null ? null : { state: "thinking", progress: 0 });
    if (!job) return;
    thinking = job
      .then<JobState<Comment>, JobState<Comment>>((value) => ({ state: "done", value }), failedJob)
      .then((comment) => {
        thinking = undefined;
        if (!stop.signal.aborted) note(step, comment);
        think();
      });
  }

  function goTo(asked: number): void {
    const step = Math.max(0, Math.min(Math.trunc(asked) || 0, moves.length));
    if (step === shown.snapshot().step) return;
    shown.set(stepAt(step));
    think();
  }

  return {
    summary,
    length: moves.length,
    snapshot: shown.snapshot,
    subscribe: shown.subscribe,
    goTo,
    stepBy: (steps) => goTo(shown.snapshot().step + steps),
    async settled() {
      while (thinking !== undefined) await thinking;
    },
    close: () => stop.abort(),
  };
}

function readOnlyHandle<T extends GameTypes>(snapshot: MatchSnapshot<T>): MatchHandle<T> {
  return {
    snapshot: () => snapshot,
    subscribe: () => () => {},
    send: async () => refuse("replay", m.readOnly()),
    noteHelp() {},
    earlier: async () => [],
    screenState: null,
    keepScreenState() {},
    settled: async () => {},
    close: async () => {},
  };
}
