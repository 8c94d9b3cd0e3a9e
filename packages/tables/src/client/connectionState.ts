import type { Refusal } from "@pegbox/core";
import { createSignal, type Observable } from "@pegbox/play";
import type { TableSnapshot } from "../protocol.ts";

/** A move that is answered sooner than this needs no notice on screen. */
const SLOW_MS = 300;
/** On a slow connection, an Enter meant for the last move may come this long after its result. */
const ENDING_MS = 1000;
/** An estimate of the server's clock that is off by less than this is noise. */
const SKEW_NOISE_MS = 1500;

/** A table as a screen shows it. Times are by this device's clock. */
export interface ConnectionState {
  /** Null until the table first answers. */
  readonly table: TableSnapshot | null;
  readonly line: "connecting" | "live" | "lost" | "gone";
  /** Why the connection is lost or gone. */
  readonly trouble: Refusal | null;
  /** When the turn runs out. */
  readonly deadline: number | null;
  /** False while the clock stands still for a result to be read. */
  readonly clockRunning: boolean;
  /** When a race starts or started. */
  readonly startsAt: number | null;
  readonly countingDown: boolean;
  /** A move for the position on screen is on its way. */
  readonly sending: boolean;
  /** It has been on its way for long enough to notice. */
  readonly slow: boolean;
  /** This player's last move came too late, and was not made. */
  readonly dropped: boolean;
  /** The match ended a moment ago, too lately for a key to be meant for what follows. */
  readonly justEnded: boolean;
  /** The others' chat lines that this player has not seen. */
  readonly unread: number;
}

/** What a connection finds out. The rest of its state follows from this and the time. */
interface Known extends Pick<ConnectionState, "table" | "line" | "trouble" | "dropped"> {
  readonly move: { readonly after: number; readonly sentAt: number } | null;
  readonly chatRead: number;
}

export interface ConnectionSignal extends Observable<ConnectionState> {
  update(changes: Partial<Known>): void;
  /** Takes the server's clock less this device's. */
  setSkew(milliseconds: number): void;
  /** Stops it from changing with the time. */
  stop(): void;
}

export function createConnectionState(): ConnectionSignal {
  let known: Known = {
    table: null,
    line: "connecting",
    trouble: null,
    dropped: false,
    move: null,
    chatRead: 0,
  };
  let skew = 0;
  let endedAt: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const signal = createSignal(derive());

  function local(time: number | null | undefined): number | null {
    return typeof time === "number" ? time - skew : null;
  }

  /** Also sets the timer for the next moment at which the answer will differ. */
  function derive(): ConnectionState {
    const { move, chatRead, ...plain } = known;
    const { table } = known;
    const now = Date.now();
    const waits: number[] = [];
    const isAhead = (moment: number | null, delay = 0): boolean => {
      const wait = moment === null ? 0 : moment + delay - now;
      if (wait > 0) waits.push(wait);
      return wait > 0;
    };
    const [deadline, startsAt] = [local(table?.deadline), local(table?.startsAt)];
    // The stream may show a move before its answer comes.
    const sending = move !== null && move.after === table?.moves;
    const unread = table?.chat.filter(
      ({ number, seat }) => number > chatRead && seat !== table.seat,
    );
    const connectionState = {
      ...plain,
      deadline,
      clockRunning: deadline !== null && !isAhead(local(table?.clockStartsAt)),
      startsAt,
      countingDown: isAhead(startsAt),
      sending,
      slow: sending && !isAhead(move.sentAt, SLOW_MS),
      justEnded: isAhead(endedAt, ENDING_MS),
      unread: unread?.length ?? 0,
    };
    clearTimeout(timer);
    if (waits.length > 0 && !stopped)
      timer = setTimeout(() => signal.set(derive()), Math.min(...waits));
    return connectionState;
  }

  return {
    snapshot: signal.snapshot,
    subscribe: signal.subscribe,
    update(changes) {
      if (changes.table?.status?.over && known.table?.status?.over === false) endedAt = Date.now();
      known = { ...known, ...changes };
      signal.set(derive());
    },
    setSkew(milliseconds) {
      if (Math.abs(milliseconds - skew) >= SKEW_NOISE_MS) skew = milliseconds;
    },
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
