import { type GameTypes, type Reader, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import type { GameRuntime, JobRunner, Jobs } from "@pegbox/play";

/** What the server needs to know of a game beyond its runtime. */
export interface HostedGame<T extends GameTypes = GameTypes, J extends Jobs = Jobs> {
  readonly runtime: GameRuntime<T, J>;
  /** Only a worker calls this. */
  loadJobs(): Promise<J>;
  /** Null where seats move without waiting for each other. Such a game has no turn clock. */
  readonly turns: Turns<T> | null;
  /** The rules that a host asked for, with a table's defaults and within its limits. */
  rulesFor(asked: unknown, seats: number | undefined): Result<T["rules"]>;
  /** For a game that needs more than a seed. Only this waits for a worker. */
  setUp?(rules: T["rules"], seed: string, runner: JobRunner<J>): Promise<Result<T["setup"]>>;
  /** Whether a set-up or a bot's move may take seconds under these rules. */
  isSlow(rules: T["rules"]): boolean;
  /** Takes an empty seat or stands in for someone, unless the host asks for another. */
  readonly bot: T["bot"];
  /** Reads the bot that a host asks for, and refuses any that could hold up a worker. */
  readBot(data: unknown): Result<T["bot"]>;
  /** Refuses the moves that only make sense among people in one room. */
  permits?(move: T["move"]): Result<null>;
}

export type LoadGame = () => Promise<HostedGame>;

/** By name. A game is loaded when a table first needs it. */
export type HostedGames = Readonly<Record<string, LoadGame>>;

export async function loadGame(games: HostedGames, name: string): Promise<HostedGame | undefined> {
  return Object.hasOwn(games, name) ? games[name]?.() : undefined;
}

/** What the turn clock needs to know. */
export interface Turns<T extends GameTypes> {
  /** The move for someone whose time is up. It wastes the turn, so that waiting never pays. */
  timeOut(view: T["view"]): T["move"];
  /** Whether the clock starts afresh after this move. */
  endsTurn(move: T["move"]): boolean;
  /** The hands or games that have ended, each with a result to read. */
  results(state: T["state"]): number;
}

/** The server passes a game's values back to that game alone, so it need not know their types. */
export function defineHostedGame<T extends GameTypes, J extends Jobs>(
  hosted: HostedGame<T, J>,
): HostedGame {
  return hosted as unknown as HostedGame;
}

/** Rules as a host may give them, with defaults under them. A bare text names a preset. */
export function withDefaults(asked: unknown, defaults: object, presetField?: string): unknown {
  if (typeof asked === "string" && presetField) return { ...defaults, [presetField]: asked };
  const isObject = typeof (asked ?? {}) === "object" && !Array.isArray(asked);
  return isObject ? { ...defaults, ...(asked ?? {}) } : asked;
}

/** Reads rules that name their number of players, which the host may give as `seats` instead. */
export function readSeated<Rules extends { readonly players: number }>(
  read: Reader<Rules>,
  asked: unknown,
  seats: number | undefined,
  presetField?: string,
): Result<Rules> {
  const rules = read(withDefaults(asked, { players: seats }, presetField));
  return rules.ok && seats !== undefined && rules.value.players !== seats
    ? refuse("seats", m.seatsDiffer({ players: rules.value.players, seats }))
    : rules;
}
