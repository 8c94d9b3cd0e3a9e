import type { Command } from "commander";
import type { ReactElement } from "react";
import type { Example, GameEntry } from "./game.ts";
import type { House } from "./house.ts";
import type { Talk } from "./plain/talk.ts";

/** All that the program offers. */
export interface Contents {
  readonly games: readonly GameEntry[];
  readonly annexes: readonly Annex[];
}

/** A part of the program that serves every game, such as online tables. It loads as lazily as they do. */
export interface Annex {
  readonly examples: readonly Example[];
  addCommands(program: Command, launch: (outing: Outing) => Promise<void>): void;
  /** Its ways in from the menu. */
  readonly doors: readonly Door[];
}

export interface Door {
  readonly key: string;
  readonly label: string;
  open(house: House): Promise<ReactElement>;
  /** If it has this, line mode's menu offers it too. */
  readonly inLines?: Outing["inLines"];
}

/** Something to do in line mode or on the full screen, whichever is in use. */
export interface Outing {
  /** Returns what `--json` prints. */
  inLines(house: House, talk: Talk): Promise<unknown>;
  onScreen(house: House): Promise<ReactElement>;
}
