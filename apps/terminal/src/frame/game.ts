import type { Command } from "commander";
import type { ReactElement } from "react";
import type { AppServices } from "./app.ts";
import type { LineIO } from "./plain/lineIO.ts";

/** How a game joins the program. Every command loads this, so all that is heavy waits behind a call. */
export interface GameEntry {
  /** Its command, and the name in its records. */
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** Lines for `pegbox --help`. */
  readonly examples: readonly Example[];
  /** Adds flags and subcommands to `pegbox NAME`, which by itself plays. */
  addCommands(command: Command): void;
  loadLineMode(): Promise<LineMode>;
  loadScreens(): Promise<Screens>;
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
  howToPlay(): string[];
}

export interface Screens {
  play(app: AppServices, source: MatchSource): Promise<ReactElement>;
  newGame(app: AppServices): Promise<ReactElement>;
  howToPlay(): ReactElement;
}
