import type { GameTypes, Result } from "@pegbox/core";
import type { Action, Jobs, Save, Sitting, Store, Thinker } from "@pegbox/play";
import type { Challenger } from "@pegbox/play/journal/challenge";
import type { Daily } from "@pegbox/play/journal/daily";
import type { Replay } from "@pegbox/play/journal/replay";
import type { ReactElement } from "react";
import type { House } from "../frame/house.ts";
import type { Talk } from "../frame/plain/talk.ts";
import type { Size } from "../frame/screen/terminal.ts";

export interface StillProps<T extends GameTypes, J extends Jobs> {
  readonly sitting: Sitting<T>;
  readonly thinker: Thinker<J>;
  readonly room: Size;
}

/** How a game's replays are drawn. */
export interface Stills<T extends GameTypes, J extends Jobs> {
  /** One step. It is made anew for each. */
  Still(props: StillProps<T, J>): ReactElement;
  /** Paints a sentence, where the game has things of its own to draw in it. */
  paintWords?(text: string, paint: (text: string) => string): string;
}

/** How a game is replayed. */
export interface JournalGame<T extends GameTypes = GameTypes, J extends Jobs = Jobs> {
  createThinker(): Thinker<J>;
  openReplay(store: Store, id: string, thinker: Thinker<J>): Promise<Result<Replay<T>>>;
  loadStills(): Promise<Stills<T, J>>;
}

export interface PuzzleProps<T extends GameTypes, J extends Jobs> {
  readonly sitting: Sitting<T>;
  readonly thinker: Thinker<J>;
  readonly store: Store;
  /** Offered once the match is over. */
  readonly next: Action;
  /** Goes back to the menu. */
  leave(): void;
}

/** A game that also has dailies and challenges. */
export interface PuzzleGame<
  T extends GameTypes = GameTypes,
  J extends Jobs = Jobs,
  Puzzle = unknown,
> extends JournalGame<T, J> {
  readonly daily: Daily<T, J>;
  readonly challenger: Challenger<T, Puzzle>;
  /** What the words and flags of `pegbox challenge GAME` ask for. Without flags, the usual rules. */
  puzzleOf(house: House, words: string, flags: object | null): Promise<Result<Puzzle>>;
  seat(house: House, save: Save<T>): { sitting: Sitting<T>; thinker: Thinker<J> };
  /** Plays in line mode until the match or the input ends. */
  converse(sitting: Sitting<T>, thinker: Thinker<J>, talk: Talk): Promise<unknown>;
  loadPuzzle(): Promise<(props: PuzzleProps<T, J>) => ReactElement>;
}
