import type { ContestFamily, Family } from "@pegbox/play/catalogue";
import type { Command } from "commander";
import type { ReactElement } from "react";
import type { AppServices } from "./app.ts";
import type { ArenaGame } from "./arena/arenaGame.ts";
import type { ContestGame, HistoryGame } from "./historyGame.ts";
import type { LineIO } from "./plain/lineIO.ts";
import type { TableGame } from "./tableGame.ts";

/** The list of games. The catalogue says which there must be, and which must have contests. */
export type Games = {
  readonly [Name in Family]: () => Promise<{
    readonly entry: Name extends ContestFamily ? ContestEntry : GameEntry;
  }>;
};

/** How a game joins the program. Short commands load this, so all that is heavy waits behind a call. */
export interface GameEntry {
  readonly about: string;
  /** Lines for `pegbox --help`. */
  readonly examples: readonly Example[];
  /** Adds flags and subcommands to `pegbox NAME`, which by itself plays. */
  addCommands(command: Command): void;
  /** Adds the flags for the rules to `pegbox host NAME`. */
  addTableFlags(command: Command): void;
  /** Adds the flags for the rules to `pegbox arena NAME`. */
  addArenaFlags(command: Command): void;
  loadArenaGame(): Promise<ArenaGame>;
  loadLineMode(): Promise<LineMode>;
  loadScreens(): Promise<Screens>;
  loadHistoryGame(): Promise<HistoryGame>;
  loadTableGame(): Promise<TableGame>;
}

/** The entry of a game that has dailies and challenges. */
export interface ContestEntry extends GameEntry {
  readonly challengeExample: Example;
  /** Gives `pegbox challenge NAME` its description, words and flags. */
  describeChallenge(command: Command): void;
  loadHistoryGame(): Promise<ContestGame>;
}

export type Example = readonly [command: string, does: string];

/** Which match to play. One that cannot be opened is refused with a `RefusalError`. */
export type MatchSource =
  /** A new one, as the command line describes it. */
  | { readonly type: "flags"; readonly flags: object }
  /** The latest unfinished one. */
  | { readonly type: "resume" }
  /** A new one, like the last that was chosen. */
  | { readonly type: "usual" }
  /** The latest unfinished one if it opens, or else the usual. */
  | { readonly type: "any" };

export interface LineMode {
  /** Plays until the match or the input ends. Returns what `--json` prints. */
  play(app: AppServices, io: LineIO, source: MatchSource): Promise<unknown>;
  howToPlay(screenReader?: boolean): string[];
}

export interface Screens {
  play(app: AppServices, source: MatchSource): Promise<ReactElement>;
  newGame(app: AppServices): Promise<ReactElement>;
  howToPlay(): ReactElement;
}
