import type { GameTypes, Seat, Status } from "@pegbox/core";

/** The limits that a client can keep to by itself. The server's own are in `server/limits.ts`. */
export const LONGEST_NAME = 32;
export const LONGEST_CHAT = 280;
export const TURN_SECONDS = { least: 1, most: 3600 } as const;

/** A silent stream gets a comment this often, so that both ends can tell when it has died. */
export const HEARTBEAT_MS = 15_000;

export const TABLE_ID = /^[\w-]{22}$/;

/** What a host asks for. */
export interface TableOrder {
  readonly game: string;
  readonly name: string;
  readonly rules?: unknown;
  readonly seats?: number | undefined;
  readonly turnSeconds?: number | undefined;
}

/** A seat, and the token that proves it. */
export interface Admission {
  readonly id: string;
  readonly seat: Seat;
  readonly token: string;
}

export interface SeatNews<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** Absent for a person. */
  readonly bot?: T["bot"];
  /** A bot is playing for this person until they take the seat back. */
  readonly standIn: boolean;
  readonly connected: boolean;
}

export interface ChatLine {
  /** Counts the table's lines from 1. */
  readonly number: number;
  readonly seat: Seat;
  readonly at: number;
  readonly text: string;
}

/** A table as one viewer may know it: the answer to a GET, and the data of every event. */
export interface TableNews<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly game: string;
  readonly rules: T["rules"];
  /** Grows with everything that is stored, so that news can be put in order. */
  readonly version: number;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** Null where a seat is empty. */
  readonly seats: readonly (SeatNews<T> | null)[];
  /** What the next move must give as `after`. */
  readonly moves: number;
  /** The view and the status are null until the seats are full. */
  readonly view: T["view"] | null;
  readonly status: Status | null;
  /** Whether seats move without waiting for each other, as in a race. */
  readonly independent: boolean;
  readonly turnSeconds: number | null;
  /** When the turn runs out, by the server's clock. */
  readonly deadline: number | null;
  /** The seat for which the clock made the last move. */
  readonly timedOut: Seat | null;
  /** The latest lines. */
  readonly chat: readonly ChatLine[];
  /** The table at which the players meet again. */
  readonly rematch: string | null;
}
