import type { GameTypes, Seat, Status } from "@pegbox/core";

/** The limits that a client can keep to by itself. The server's own are in `server/limits.ts`. */
export const LONGEST_NAME = 32;
export const LONGEST_CHAT = 280;
export const TURN_SECONDS = { least: 1, most: 3600 } as const;

/** A silent stream gets a comment this often, so that both ends can tell when it has died. */
export const HEARTBEAT_MS = 3000;

/** The event that ends a stream opened with `?renew`. The client opens another at once. */
export const RENEW_EVENT = "renew";

export const TABLE_ID = /^[\w-]{22}$/;

/** A token that a client makes for itself, from at least 128 random bits. */
export const OWN_TOKEN = /^[\w-]{22,128}$/;

/** Names one move or chat line of a seat's, so that sending it again does nothing more. */
export const REQUEST_KEY = /^[\w-]{1,64}$/;

/** What a host asks for. */
export interface TableRequest {
  readonly game: string;
  readonly name: string;
  readonly rules?: unknown;
  readonly seats?: number | undefined;
  readonly turnSeconds?: number | undefined;
  /** Asking again with the same token gives the same table. */
  readonly token?: string | undefined;
}

/** A seat, and the token that proves it. */
export interface SeatGrant {
  readonly id: string;
  readonly seat: Seat;
  readonly token: string;
}

export interface SeatSnapshot<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** Absent for a person. */
  readonly bot?: T["bot"];
  /** A bot is playing for this person until they take the seat back. */
  readonly standIn: boolean;
  readonly connected: boolean;
  /** Has left, or has been away for so long that the others need not wait. */
  readonly absent: boolean;
  /** Left during play. A bot stands in, and they may still come back. */
  readonly left: boolean;
}

export interface ChatLine {
  /** Counts the table's lines from 1. */
  readonly number: number;
  readonly seat: Seat;
  readonly at: number;
  readonly text: string;
}

/** A table as one viewer may know it: the answer to a GET, and the data of every event. */
export interface TableSnapshot<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly game: string;
  readonly rules: T["rules"];
  /** Grows with everything that is stored, so that snapshots can be put in order. */
  readonly version: number;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** Null where a seat is empty. */
  readonly seats: readonly (SeatSnapshot<T> | null)[];
  /** Seat 0, until that player leaves. */
  readonly host: Seat;
  /** Ended without a result. Nothing more can happen here. */
  readonly closed: boolean;
  /** What the next move must give as `after`. */
  readonly moves: number;
  /** The view and the status are null until the seats are full. */
  readonly view: T["view"] | null;
  readonly status: Status | null;
  /** Whether seats move without waiting for each other, as in a race. */
  readonly independent: boolean;
  readonly turnSeconds: number | null;
  /** When a race's countdown ends, by the server's clock. Null in other games, and in the lobby. */
  readonly startsAt: number | null;
  /** The turn clock stands still until then, so that a hand's or a game's result can be read. */
  readonly clockStartsAt: number | null;
  /** When the turn runs out, by the server's clock. */
  readonly deadline: number | null;
  /** The seat for which the clock made the last move. */
  readonly timedOut: Seat | null;
  /** The latest lines. */
  readonly chat: readonly ChatLine[];
  /** The table at which the players meet again. */
  readonly rematch: string | null;
}

type Seating = Pick<TableSnapshot, "seat" | "seats" | "host">;

/** Whether this viewer may fill seats with bots and close the table. */
export function mayActAsHost({ seat, seats, host }: Seating): boolean {
  return seat !== null && (seat === host || seats[host]?.absent === true);
}

/** Whether this viewer may hand someone else's seat to a bot. The host need not wait. */
export function mayHandOver({ seat, seats, host }: Seating, other: Seat): boolean {
  const player = seats[other];
  if (seat === null || seat === other || !player || player.connected) return false;
  return seat === host || player.absent;
}
