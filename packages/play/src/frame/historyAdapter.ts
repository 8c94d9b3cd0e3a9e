import type { Game, GameRecord, GameTypes, Seat, Viewer } from "@pegbox/core";
import type { Message } from "@pegbox/messages";
import type { GameId } from "../catalogue/index.ts";
import type { MatchSnapshot } from "./matchHandle.ts";

export type Outcome = "won" | "lost" | "drawn" | "gave-up";

/** What a game has to say of one match, finished or not. */
export interface MatchDescription<Facts> {
  /** Such as "Classic" or "Expert, no guessing". */
  readonly rules: Message;
  /** How it ended or how it stands, in a few words: "Broken in 5 guesses". */
  readonly result: Message;
  /** For the player who keeps the record. Null if unfinished, or not theirs to win or lose. */
  readonly outcome: Outcome | null;
  /** What sets the match apart, besides what any game's may have. */
  readonly tags?: readonly Message[];
  /** The game's own fields in `pegbox history --json`. */
  readonly json?: Readonly<Record<string, string>>;
  /** Plain data for the game's statistics. */
  readonly facts: Facts;
}

/** How a game's matches go into the history. */
export interface HistoryAdapter<T extends GameTypes, Facts> {
  readonly id: GameId;
  readonly game: Game<T>;
  /** Raise it, from 0, when what `describe` gives changes. The game's index is then made again. */
  readonly revision?: number;
  describe(
    snapshot: MatchSnapshot<T>,
    ownSeat: Seat | null,
    record: GameRecord<T>,
  ): MatchDescription<Facts>;
  /** Whether the computer made the last move in the player's place. */
  autoplayed?(view: T["view"]): boolean;
}

export type AnyHistoryAdapter = HistoryAdapter<GameTypes, unknown>;

/** The seat of the player whose record this is. Null for people who shared a screen, or for none. */
export function ownSeatOf<T extends GameTypes>({ seats, meta }: GameRecord<T>): Seat | null {
  if (meta.seat !== undefined) return seats[meta.seat] === undefined ? null : meta.seat;
  const people = seats.flatMap(({ bot }, seat) => (bot === undefined ? [seat] : []));
  return people.length === 1 ? (people[0] ?? null) : null;
}

/** A recorded match after some of its moves, as the player saw it unless a viewer is named. */
export function snapshotOf<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  state: T["state"],
  moves: number = record.moves.length,
  viewer: Viewer = ownSeatOf(record) ?? "spectator",
): MatchSnapshot<T> {
  const ownSeat = ownSeatOf(record);
  return {
    id: record.id,
    players: record.seats,
    here: ownSeat === null ? [] : [ownSeat],
    viewer,
    view: game.view(state, viewer),
    status: game.status(state),
    moves,
    refereed: true,
    help: record.meta.help,
    helpBySeat: record.meta.helpBySeat,
    warning: null,
  };
}

/** The outcome as the list of winners gives it. More winners than one team has are a tie. */
export function outcomeFor<T extends GameTypes>(
  { status }: MatchSnapshot<T>,
  ownSeat: Seat | null,
  teamSize: number = 1,
): Outcome | null {
  if (!status.over || ownSeat === null) return null;
  if (!status.winners.includes(ownSeat)) return "lost";
  return status.winners.length > teamSize ? "drawn" : "won";
}
