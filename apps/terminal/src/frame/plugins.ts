import type { GameHistories } from "@pegbox/play";
import type { Family } from "@pegbox/play/catalogue";
import type { Command } from "commander";
import type { ReactElement } from "react";
import type { AppServices } from "./app.ts";
import type { Example, Games } from "./game.ts";
import type { LineIO } from "./plain/lineIO.ts";

/** The games, as the program hands them to its features. */
export interface GameLists {
  readonly games: Games;
  readonly histories: GameHistories;
}

/** All that the program offers. */
export interface Plugins extends GameLists {
  readonly features: readonly Feature[];
}

/** What the program and its features run on. */
export interface App extends AppServices, GameLists {}

/** What a feature's commands are given. */
export interface CommandContext {
  readonly games: Games;
  openApp(): Promise<App>;
  launch(activity: Activity): Promise<void>;
}

/**
 * A part of the program that serves every game, such as online tables. It loads as lazily as they do.
 * It is imported before the language is known, so its words stand in getters.
 */
export interface Feature {
  /** Set if it adds to one game's commands, which otherwise start without any feature. */
  readonly family?: Family;
  readonly examples: readonly Example[];
  addCommands(program: Command, context: CommandContext): Promise<void>;
  /** Its ways in from the menu. */
  readonly menuEntries: readonly MenuEntry[];
  /** Runs before the full screen's first frame. */
  beforeScreens?(app: App): Promise<void>;
}

export interface MenuEntry {
  readonly key: string;
  readonly label: string;
  /** If it has this, it stands among that game's own buttons, and its key works only there. */
  readonly game?: Family;
  open(app: App): Promise<ReactElement>;
  /** If it has this, line mode's menu offers it too, under the word that is typed for it. */
  readonly inLines?: { readonly word: string; readonly run: Activity["inLines"] };
}

/** Something to do in line mode or on the full screen, whichever is in use. */
export interface Activity {
  /** Returns what `--json` prints. */
  inLines(app: App, io: LineIO): Promise<unknown>;
  onScreen(app: App): Promise<ReactElement>;
}
