import type { GameTypes } from "@pegbox/core";
import type { Commentator, JobRunner, Jobs, MatchHandle } from "@pegbox/play";
import type { Family } from "@pegbox/play/catalogue";
import type { ComponentType, ReactNode } from "react";

/** How a game's replays are told and drawn. */
export interface ReplayedGame<T extends GameTypes, J extends Jobs> {
  readonly family: Family;
  readonly commentator: Commentator<T, J>;
  readonly runner: JobRunner<J>;
  readonly Board: ComponentType<{ handle: MatchHandle<T> }>;
  /** Draws the game's own notation within a sentence. */
  words?(text: string): ReactNode;
  /** The game's own controls, for the replay of this match. */
  readonly Tools?: ComponentType<{ id: string }>;
}
