import type { GameTypes, Result } from "@pegbox/core";
import type {
  Action,
  ChallengeCodec,
  Commentator,
  Daily,
  JobRunner,
  Jobs,
  MatchHandle,
  Save,
  Store,
} from "@pegbox/play";
import type { ReactElement } from "react";
import type { AppServices } from "./app.ts";
import type { LineIO } from "./plain/lineIO.ts";
import type { Component } from "./screen/component.ts";
import type { Size } from "./screen/terminal.ts";

export interface ReplayFrameProps<T extends GameTypes, J extends Jobs> {
  readonly handle: MatchHandle<T>;
  readonly runner: JobRunner<J>;
  readonly room: Size;
}

/** Opens the page that a replay closes to. */
export type Back = () => ReactElement | Promise<ReactElement>;

/** How a game's replays are drawn. */
export interface ReplayView<T extends GameTypes, J extends Jobs> {
  /** One step. It is made anew for each. */
  readonly ReplayFrame: Component<ReplayFrameProps<T, J>>;
  /** A page of the game's own, in place of the one that steps through frames. */
  replayPage?(app: AppServices, id: string, back: Back | undefined): Promise<ReactElement>;
  /** Paints a sentence, where the game has things of its own to draw in it. */
  paintWords?(text: string, paint: (text: string) => string): string;
}

/** How a game is replayed. */
export interface HistoryGame<T extends GameTypes = GameTypes, J extends Jobs = Jobs> {
  createJobRunner(): JobRunner<J>;
  readonly commentator: Commentator<T, J>;
  /** Rewords a replay's sentence for the ear, where the game's notation stands in it. */
  speakWords?(text: string): string;
  /** The same for the eye, in line mode, where a language would misread the notation. */
  writeWords?(text: string): string;
  /** The page of a game for practice, made from an old one. */
  practise?(app: AppServices, id: string): Promise<Result<ReactElement>>;
  loadReplayView(): Promise<ReplayView<T, J>>;
}

export interface ContestProps<T extends GameTypes, J extends Jobs> {
  readonly handle: MatchHandle<T>;
  readonly runner: JobRunner<J>;
  readonly store: Store;
  /** Offered once the match is over. */
  readonly next: Action;
  /** Opens the replay of a match that is over. */
  replay(): void;
  /** Goes back to the menu. */
  leave(): void;
}

/** How the menu offers to make a challenge, by the rules that were last chosen. */
export interface ChallengeOffer {
  readonly label: string;
  readonly about: string;
  /** Asks for the words that `contestOf` takes, if it takes any. */
  readonly question?: string;
}

/** A game that also has dailies and challenges. */
export interface ContestGame<
  T extends GameTypes = GameTypes,
  J extends Jobs = Jobs,
  Contest = unknown,
> extends HistoryGame<T, J> {
  readonly daily: Daily<T, J>;
  readonly codec: ChallengeCodec<T, Contest>;
  offerChallenge(store: Store): Promise<ChallengeOffer>;
  /** What the words and flags of `pegbox challenge GAME` ask for. Without flags, the usual rules. */
  contestOf(app: AppServices, words: string, flags: object | null): Promise<Result<Contest>>;
  seat(app: AppServices, save: Save<T>): { handle: MatchHandle<T>; runner: JobRunner<J> };
  /** Plays in line mode until the match or the input ends. */
  playLineMode(handle: MatchHandle<T>, runner: JobRunner<J>, io: LineIO): Promise<unknown>;
  loadContest(): Promise<Component<ContestProps<T, J>>>;
}
