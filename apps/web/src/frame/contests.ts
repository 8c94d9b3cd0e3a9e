import type { GameTypes, Result } from "@pegbox/core";
import type { ChallengeCodec, Daily, JobRunner, Jobs, MatchHandle, Save } from "@pegbox/play";
import { type ComponentType, type Context, createContext, type ReactNode } from "react";

/** What a game has for dailies and challenges. */
export interface GameContests<T extends GameTypes = GameTypes, J extends Jobs = Jobs> {
  readonly daily: Daily<T, J>;
  readonly codec: ChallengeCodec<T, unknown>;
  readonly runner: JobRunner<J>;
}

export interface LinkFormProps<T extends GameTypes, Contest> {
  readonly codec: ChallengeCodec<T, Contest>;
  /** What the fields hold. When it changes, the link that was made goes. */
  readonly choice: unknown;
  readonly problem: string | null;
  make(): Promise<Result<Contest>>;
  readonly children: ReactNode;
}

/** A game puts its fields for a challenge in the form that it is given. */
export interface ChallengeFormProps {
  LinkForm<T extends GameTypes, Contest>(props: LinkFormProps<T, Contest>): ReactNode;
}

export interface RibbonProps {
  readonly handle: MatchHandle<GameTypes>;
  /** A daily's date. A challenge has none. */
  readonly date: string | undefined;
}

/** What a game's page uses when its address says `?daily` or `?challenge`. */
export interface Contests {
  open(query: URLSearchParams): Promise<Result<Save<GameTypes>>>;
  readonly Ribbon: ComponentType<RibbonProps>;
}

/** A route provides it, for the game that it shows. */
export const ContestsContext: Context<Contests | null> = createContext<Contests | null>(null);
