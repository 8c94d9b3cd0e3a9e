import type { Word } from "@pegbox/messages";
import type { JobRunner, Jobs, Store } from "@pegbox/play";
import type { ContestFamily, Family } from "@pegbox/play/catalogue";
import type { ComponentType } from "react";
import type { ChallengeFormProps, GameContests } from "./contests.ts";
import type { TableGame } from "./tableGame.ts";

/** What a game gives to the pages that all games share. Each part is fetched when it is needed. */
export interface GameEntry {
  table(): Promise<TableGame>;
  runner(): Promise<JobRunner<Jobs>>;
  /** The rules that its next match will start with. */
  preferredRules(store: Store): Promise<readonly Word[]>;
}

/** A game that has a daily and challenge links. */
export interface ContestEntry extends GameEntry {
  contests(): Promise<GameContests>;
  readonly ChallengeForm: ComponentType<ChallengeFormProps>;
}

export type WebGames = {
  readonly [Name in Family]: Name extends ContestFamily ? ContestEntry : GameEntry;
};
