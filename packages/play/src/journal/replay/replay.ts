import {
  type Game,
  type GameRecord,
  type GameTypes,
  quote,
  type RecordedMove,
  type Refused,
  refuse,
} from "@pegbox/core";
import { createCell, type Observable } from "../../observable.ts";
import type { Scene, Sitting } from "../../sitting.ts";
import { type Jobs, reasonOf, type Thinker, type ThinkOptions } from "../../thinker.ts";
import type { Thought } from "../../thought.ts";
import { keeperOf, sceneOf } from "../chronicle.ts";
import type { Summary } from "../history/summary.ts";
import { timelineOf } from "./timeline.ts";

/** The coach's or solver's view of a move. */
export interface Comment {
  readonly tone: "good" | "neutral" | "poor";
  readonly text: string;
}

/** A move, with all that its maker could see before and after it. */
export interface Moment<T extends GameTypes> {
  readonly before: T["view"];
  readonly move: T["move"];
  readonly after: T["view"];
}

/** How a game's moves are told in a replay. */
export interface Commentator<T extends GameTypes, J extends Jobs> {
  readonly game: Game<T>;
  /** Whether a match that had no single player is shown from each mover's seat in turn. */
  readonly followsMover: boolean;
  describe(before: Scene<T>, made: RecordedMove<T>, after: Scene<T>): string;
  /** Null where there is nothing to judge. */
  comment(moment: Moment<T>, thinker: Thinker<J>, options: ThinkOptions): Promise<Comment> | null;
}

export interface ReplayStep<T extends GameTypes> {
  /** How many moves have been made, from 0 to the replay's `length`. */
  readonly step: number;
  /** Read-only, and a new object at each step: make the game's screen from it. */
  readonly sitting: Sitting<T>;
  /** The move just made. Okey's words name tiles by their codes, as `splitTiles` expects. */
  readonly words: string;
  /** Null where there is nothing to judge, and throughout a match that could still be played on. */
  readonly comment: Thought<Comment> | null;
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
  /** Cancels the comment in hand. The thinker stays open. */
  close(): void;
}

export function noSuchMatch(id: string): Refused {
  return refuse("no-match", `There is no saved game ${quote(id)} that can be opened.`);
}

export function createReplay<T extends GameTypes, J extends Jobs>(
  commentator: Commentator<T, J>,
  record: GameRecord<T>,
  summary: Summary,
  thinker: Thinker<J>,
): Replay<T> {
  const { game } = commentator;
  const { moves } = record;
  const stateAt = timelineOf(game, record);
  const roving = commentator.followsMover && summary.over && keeperOf(record) === null;
  const comments = new Map<number, Thought<Comment> | null>();
  const stop = new AbortController();
  let thinking: Promise<void> | undefined;
  const shown = createCell(stepAt(0));

  function stepAt(step: number): ReplayStep<T> {
    const made = moves[step - 1];
    const viewer = roving ? (made ?? moves[0])?.seat : undefined;
    const sceneAt = (at: number): Scene<T> => sceneOf(game, record, stateAt(at), at, viewer);
    const scene = sceneAt(step);
    // Only a rival who was elsewhere goes by name.
    const refereed = record.meta.seat !== undefined || record.meta.challenge === true;
    const words = made
      ? commentator.describe({ ...sceneAt(step - 1), refereed }, made, { ...scene, refereed })
      : "The start.";
    return { step, sitting: stillSitting(scene), words, comment: comments.get(step) ?? null };
  }

  function judge(step: number): Promise<Comment> | null {
    const made = moves[step - 1];
    // A comment on a match that goes on would be help, or would tell of a rival's rack.
    if (made === undefined || !summary.over) return null;
    const viewAt = (at: number): T["view"] => game.view(stateAt(at), made.seat);
    const moment = { before: viewAt(step - 1), move: made.move, after: viewAt(step) };
    return commentator.comment(moment, thinker, { signal: stop.signal });
  }

  function note(step: number, comment: Thought<Comment> | null): void {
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
      .then<Thought<Comment>, Thought<Comment>>(
        (value) => ({ state: "done", value }),
        (error: unknown) => ({ state: "failed", reason: reasonOf(error) }),
      )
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

function stillSitting<T extends GameTypes>(scene: Scene<T>): Sitting<T> {
  return {
    snapshot: () => scene,
    subscribe: () => () => {},
    send: async () => refuse("replay", "This is a replay, so no move can be made."),
    noteHelp() {},
    earlier: async () => [],
    screenState: null,
    keepScreenState() {},
    settled: async () => {},
    close: async () => {},
  };
}
