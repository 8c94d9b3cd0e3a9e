import { HEARTBEAT_MS } from "../protocol.ts";

/** Requests allowed in a window of seconds. */
export interface Rate {
  readonly most: number;
  readonly seconds: number;
}

/** Set so that a household, or a school, behind one address never meets them. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  requestsPerAddress: { most: 30_000, seconds: 60 },
  tablesPerAddress: { most: 600, seconds: 3600 },
  movesPerSeat: { most: 1200, seconds: 60 },
  chatPerSeat: { most: 30, seconds: 60 },
  streamsPerTable: 64,
  streamsPerAddress: 2500,
  streams: 10_000,
  /** Moves, chat lines and changes of seat at one table. */
  entriesPerTable: 50_000,
  idleDays: 7,
  /** How long a write waits for someone else's lock before it fails. */
  lockWaitSeconds: 3,
  /** How often an instance looks for tables that have expired or are overdue. */
  sweepSeconds: 3,
  /** A table's set-up waits this long for a worker, and is then refused as "busy". */
  setUpWaitSeconds: 3,
  // Whoever vanishes is absent within a minute: a poll or a stream lapses, and then this passes.
  absentSeconds: 20,
  /** How long a poll counts as being connected. */
  pollSeconds: 30,
  /** How long a stream opened with `?renew` lasts, and how long its seat then stays connected. */
  streamSeconds: 25,
  renewalSeconds: 5,
  heartbeatSeconds: HEARTBEAT_MS / 1000,
};

export type Limits = typeof LIMITS;
