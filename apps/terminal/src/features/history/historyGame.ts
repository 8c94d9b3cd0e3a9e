import type { GameTypes, Result } from "@pegbox/core";
import type { Action, JobRunner, Jobs, MatchHandle, Save, Store } from "@pegbox/play";
import type { ChallengeCodec } from "@pegbox/play/features/challenges";
import type { Daily } from "@pegbox/play/features/dailies";
import type { Replay } from "@pegbox/play/features/replays";
import type { ReactElement } from "react";
import type { AppServices } from "../../frame/app.ts";
import type { LineIO } from "../../frame/plain/lineIO.ts";
import type { Size } from "../../frame/screen/terminal.ts";

export interface ReplayFrameProps<T extends GameTypes, J extends Jobs> {
  readonly handle: MatchHandle<T>;
  readonly runner: JobRunner<J>;
  readonly room: Size;
}

/** How a game's replays are drawn. */
export interface ReplayView<T extends GameTypes, J extends Jobs> {
  /** One step. It is made anew for each. */
  ReplayFrame(props: ReplayFrameProps<T, J>): ReactElement;
  /** Paints a sentence, where the game has things of its own to draw in it. */
  paintWords?(text: string, paint: (text: string) => string): string;
}

/** How a game is replayed. */
export interface HistoryGame<T extends GameTypes = GameTypes, J extends Jobs = Jobs> {
  createJobRunner(): JobRunner<J>;
  openReplay(store: Store, id: string, runner: JobRunner<J>): Promise<Result<Replay<T>>>;
  loadReplayView(): Promise<ReplayView<T, J>>;
}

export interface PuzzleProps<T extends GameTypes, J extends Jobs> {
  readonly handle: MatchHandle<T>;
  readonly runner: JobRunner<J>;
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
> extends HistoryGame<T, J> {
  readonly daily: Daily<T, J>;
  readonly codec: ChallengeCodec<T, Puzzle>;
  /** What the words and flags of `pegbox challenge GAME` ask for. Without flags, the usual rules. */
  puzzleOf(app: AppServices, words: string, flags: object | null): Promise<Result<Puzzle>>;
  seat(app: AppServices, save: Save<T>): { handle: MatchHandle<T>; runner: JobRunner<J> };
  /** Plays in line mode until the match or the input ends. */
  playLineMode(handle: MatchHandle<T>, runner: JobRunner<J>, io: LineIO): Promise<unknown>;
  loadPuzzle(): Promise<(props: PuzzleProps<T, J>) => ReactElement>;
}
