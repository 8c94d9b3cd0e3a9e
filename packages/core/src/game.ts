import type { Result } from "./result.ts";

/** A place at the table, counted from 0. */
export type Seat = number;

export type Viewer = Seat | "spectator";

export type Status =
  | { readonly over: false; readonly toMove: readonly Seat[] }
  | { readonly over: true; readonly winners: readonly Seat[] };

/** The types that make up a game, named once so that generic code takes one parameter. */
export interface GameTypes {
  /** Public, and fixed for the match. */
  readonly rules: unknown;
  /** Secret. Holds outright whatever a solver chose, so that solvers stay free to change. */
  readonly setup: { readonly seed: string };
  readonly state: unknown;
  /** Plain data, the same from a key press, a click, a bot or the network. */
  readonly move: unknown;
  /** What one viewer may know, built field by field. */
  readonly view: unknown;
  /** How a computer player is told to play. */
  readonly bot: unknown;
}

/** Turns outside data into a checked type. */
export type Reader<Value> = (data: unknown) => Result<Value>;

/** A whole match: rounds, role swaps and scores are all part of its state. */
export interface Game<T extends GameTypes> {
  readonly name: string;
  /** The format of a record under these rules, where it may be newer than `RECORD_FORMAT`. */
  recordFormat?(rules: T["rules"]): number;
  seats(rules: T["rules"]): number;
  start(rules: T["rules"], setup: T["setup"]): T["state"];
  play(state: T["state"], seat: Seat, move: T["move"]): Result<T["state"]>;
  view(state: T["state"], viewer: Viewer): T["view"];
  /** The seats that play waits for, or who won. */
  status(state: T["state"]): Status;
  readonly read: { readonly [Part in "rules" | "setup" | "move" | "bot"]: Reader<T[Part]> };
}
