import type { Game, GameTypes, Seat } from "@pegbox/core";
import type { GameRuntime, JobRunner, Jobs } from "@pegbox/play";

/** How a game is played in the arena. */
export interface ArenaGame<T extends GameTypes = GameTypes, J extends Jobs = Jobs> {
  readonly game: Game<T>;
  /** The built-in players, by the names that `--bot` takes. */
  readonly bots: Readonly<Record<string, T["bot"]>>;
  /** Who is entered if nobody is named. */
  readonly usualBots: readonly string[];
  /** It takes the seats that no entrant has, and plays on at a table for one that has forfeited. */
  readonly standIn: T["bot"];
  /** A move as it goes into a record, where the game's `play` adds something to it. */
  recorded?(before: T["state"], move: T["move"]): T["move"];
  createJobRunner(): JobRunner<J>;
  /** Refuses flags and entrants that do not go together. */
  contest(request: ContestRequest<T>): Contest<T, J>;
}

export interface ContestRequest<T extends GameTypes> {
  /** Those that the entry's `addArenaFlags` added. */
  readonly flags: object;
  readonly seed: string;
  readonly entrants: number;
  /** The built-in players among them. */
  readonly bots: readonly T["bot"][];
}

/** One run's rules, deals and scoring. */
export interface Contest<T extends GameTypes = GameTypes, J extends Jobs = Jobs> {
  readonly rules: T["rules"];
  readonly seating: Seating<T>;
  readonly measure: Measure;
  /** How many games there are, if the flags settle that. */
  readonly games?: number | undefined;
  /** A seat that would make more moves than this in a game forfeits it. */
  readonly mostMoves: number;
  /** It follows from the seed and the index alone, so any number of threads gives one result. */
  deal(index: number, runner: JobRunner<J>): Promise<Deal<T>>;
  /** A built-in player, for one game. */
  seatBot(bot: T["bot"], runner: JobRunner<J>): BotMover<T>;
  /** Ends a game before its match is over, as after one hand. */
  endsEarly?(state: T["state"]): boolean;
  /** A whole number: 1 or 0 where the measure is a share. */
  score(state: T["state"], seat: Seat): number;
}

export type Seating<T extends GameTypes> =
  /** Each entrant plays each deal by itself in this seat, and a forfeit is recorded as `resign`. */
  | { readonly type: "alone"; readonly seat: Seat; readonly resign: T["move"] }
  /** All share a table, and each deal is played once for each turn of the seats. */
  | { readonly type: "table" };

export type Measure = { readonly heading: string } & (
  | { readonly type: "share" }
  /** A mean, of which less is better. A forfeit costs `most`. */
  | { readonly type: "cost"; readonly least: number; readonly most: number }
);

export interface Deal<T extends GameTypes> {
  readonly setup: T["setup"];
  /** Moves that are made before any entrant's, such as setting the code. */
  readonly opening?: readonly { readonly seat: Seat; readonly move: T["move"] }[];
}

export interface BotMover<T extends GameTypes> {
  /** The seed is the bot's own, and new each move. */
  move(view: T["view"], seed: string): Promise<T["move"]>;
}

/** The `seatBot` of a game whose bots play as they do against people, with no past to go by. */
export function botsOf<T extends GameTypes, J extends Jobs>(
  runtime: GameRuntime<T, J>,
): Contest<T, J>["seatBot"] {
  return (bot, runner) => {
    const { signal } = new AbortController();
    return {
      move: (view, seed) =>
        runtime.botMove({ view, bot, seed, signal, earlier: async () => [] }, runner),
    };
  };
}
