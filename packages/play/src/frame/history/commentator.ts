import type { GameRecord, GameTypes, RecordedMove, Seat } from "@pegbox/core";
import type { Word } from "@pegbox/messages";
import { m } from "@pegbox/messages/replays";
import type { AnyHistoryAdapter, HistoryAdapter } from "../historyAdapter.ts";
import type { JobOptions, JobRunner, Jobs } from "../jobRunner.ts";
import type { MatchSnapshot } from "../matchHandle.ts";

/** The coach's or solver's view of a move. */
export interface Comment {
  readonly tone: "good" | "neutral" | "poor";
  readonly text: Word;
  /** Whether "next mistake" stops here. By default, if the tone is poor. */
  readonly mistake?: boolean;
}

/** A move, with all that its maker could see before and after it. */
export interface Moment<T extends GameTypes> {
  readonly before: T["view"];
  readonly move: T["move"];
  readonly after: T["view"];
  /** The seat of the player whose record this is. */
  readonly ownSeat: Seat | null;
}

/** Another kind of record of the same family, which is replayed as one of this game. */
interface Variant<T extends GameTypes> {
  readonly adapter: AnyHistoryAdapter;
  convert(record: GameRecord<GameTypes>): GameRecord<T>;
}

/** How a game's moves are told in a replay. */
export interface Commentator<T extends GameTypes, J extends Jobs> {
  readonly adapter: HistoryAdapter<T, unknown>;
  readonly variants?: readonly Variant<T>[];
  /** Whether a match that had no single player is shown from each mover's seat in turn. */
  readonly followsMover: boolean;
  /** Whether the moves of others than the player are graded only on request. */
  readonly othersOnRequest?: boolean;
  /** Whose play the comment on a move is about. By default, the mover's. */
  judgedSeat?(moment: Moment<T>): Seat;
  describe(before: MatchSnapshot<T>, made: RecordedMove<T>, after: MatchSnapshot<T>): Word;
  /** Null where there is nothing to judge. */
  comment(moment: Moment<T>, runner: JobRunner<J>, options: JobOptions): Promise<Comment> | null;
}

/** Whole sentences one after another, without those that are missing. */
export function paragraph(...sentences: readonly (Word | false | null | undefined)[]): Word {
  const [opening = "", ...rest] = sentences.flatMap((sentence) => sentence || []);
  return rest.reduce((first, next) => m.sentences({ first, next }), opening);
}
