import type { Command } from "commander";
import type { ReactElement } from "react";
import type { AppServices } from "./app.ts";
import type { Example, GameEntry } from "./game.ts";
import type { LineIO } from "./plain/lineIO.ts";

/** All that the program offers. */
export interface Plugins {
  readonly games: readonly GameEntry[];
  readonly features: readonly Feature[];
}

/** A part of the program that serves every game, such as online tables. It loads as lazily as they do. */
export interface Feature {
  readonly examples: readonly Example[];
  addCommands(program: Command, launch: (activity: Activity) => Promise<void>): void;
  /** Its ways in from the menu. */
  readonly menuEntries: readonly MenuEntry[];
}

export interface MenuEntry {
  readonly key: string;
  readonly label: string;
  open(app: AppServices): Promise<ReactElement>;
  /** If it has this, line mode's menu offers it too. */
  readonly inLines?: Activity["inLines"];
}

/** Something to do in line mode or on the full screen, whichever is in use. */
export interface Activity {
  /** Returns what `--json` prints. */
  inLines(app: AppServices, io: LineIO): Promise<unknown>;
  onScreen(app: AppServices): Promise<ReactElement>;
}
