import type { GameTypes, Meta, Player, Result, Seat, Status, Viewer } from "@pegbox/core";
import type { EarlierMatch } from "./runtime.ts";
import type { Observable } from "./signal.ts";
import type { Store } from "./store.ts";

/** A match as one screen sees it now. */
export interface MatchSnapshot<T extends GameTypes> {
  readonly id: string;
  readonly players: readonly Player<T>[];
  /** The seats of the people at this screen. */
  readonly here: readonly Seat[];
  /** Whose view this is. People who share a screen get it in turn. */
  readonly viewer: Viewer;
  readonly view: T["view"];
  readonly status: Status;
  readonly moves: number;
  /** Rivals are elsewhere, so there are no hints and nothing is left to a player's honour. */
  readonly refereed: boolean;
  /** The kinds of help that have been used. */
  readonly help: readonly string[];
  /** Who took which. Read it with `helpOf`. */
  readonly helpBySeat?: Meta["helpBySeat"];
  /** A move from this screen is on its way to a table. */
  readonly sending?: boolean;
  /** The clock of this screen's turn is running, so nothing may cover the turn. */
  readonly clockRunning?: boolean;
  /** When a race starts or started, by this device's clock. */
  readonly startsAt?: number | null;
  /** Trouble that does not stop play, such as a full disk. */
  readonly warning: string | null;
}

/** A screen's place at a match: a view, and a way to move. It does not say where the match runs. */
export interface MatchHandle<T extends GameTypes> extends Observable<MatchSnapshot<T>> {
  /** Moves as the viewer, unless another seat is named. */
  send(move: T["move"], seat?: Seat): Promise<Result<null>>;
  /** Marks the match as played with help by the viewer, unless another seat is named. */
  noteHelp(kind: string, seat?: Seat): void;
  /** This player's matches that ended before this one began, oldest first. */
  earlier(): Promise<readonly EarlierMatch<T>[]>;
  /** The view as it was after so many moves. Only a replay has it. */
  viewAfter?(moves: number): T["view"];
  /** Where a screen keeps the player's preferences. Only a match on this device has it. */
  readonly store?: Store;
  /** What was last given to `keepScreenState`, unchecked. It may be lost at any time. */
  readonly screenState: unknown;
  keepScreenState(state: unknown): void;
  /** Resolves when the match waits for a person here, or is over, and everything is saved. */
  settled(): Promise<void>;
  /** Stops the bots, and resolves once everything is saved. */
  close(): Promise<void>;
}
