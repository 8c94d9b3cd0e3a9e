import { ok, type Result, refuse, type Seat } from "@pegbox/core";
import { createCell, type Observable, pause, type Store } from "@pegbox/play";
import type { TableNews } from "../protocol.ts";
import { type Follower, follow } from "./follow.ts";
import { fileRecord } from "./history.ts";
import type { Venue } from "./link.ts";
import { ask, UNREACHABLE } from "./request.ts";
import { joinRematch, screenStateAt, type Ticket } from "./tickets.ts";

const RESEND_MS = 1000;
/** A clock that is nearer than this to the server's is trusted over the estimate. */
const TRUSTED_SKEW_MS = 1500;

export interface Contact {
  /** Null until the table first answers. */
  readonly news: TableNews | null;
  readonly line: "connecting" | "live" | "lost" | "gone";
  /** Why the line is gone. */
  readonly reason: string | null;
  /** When the turn runs out, by this device's clock. */
  readonly deadline: number | null;
}

/** A player's or a spectator's stay at a table. */
export interface Visit extends Observable<Contact>, Pick<Follower, "restart"> {
  readonly venue: Venue;
  /** Keeps trying while the server is out of reach. A move is never made twice. */
  move(move: unknown): Promise<Result<null>>;
  say(text: string): Promise<Result<null>>;
  /** For the host: a bot in the seat named, or in every empty one. */
  seatBots(choice?: { readonly seat?: Seat; readonly bot?: unknown }): Promise<Result<null>>;
  setStandIn(seat: Seat, on: boolean): Promise<Result<null>>;
  rematch(): Promise<Result<Ticket>>;
  /** As a sitting has them. The state is there by the time of the first news. */
  screenState(): unknown;
  keepScreenState(state: unknown): void;
  /** Resolves once a finished match is in the player's history. */
  close(): Promise<void>;
}

const WATCHING = refuse("spectator", "You are only watching this table.");

/** With a ticket it is a player's visit, and with a bare venue a spectator's. */
export function visitTable(store: Store, place: Venue | Ticket): Visit {
  const ticket = "token" in place ? place : null;
  const { server, id } = place;
  const call = { server, path: `/${id}`, token: ticket?.token };
  const contact = createCell<Contact>({
    news: null,
    line: "connecting",
    reason: null,
    deadline: null,
  });
  const closing = new AbortController();
  let skew = 0;
  let filing: Promise<unknown> | undefined;
  let moving: Promise<unknown> = Promise.resolve();

  const screen = ticket && screenStateAt(store, ticket);
  let screenState: unknown = null;
  const recalled = Promise.resolve(screen?.recall()).then((state) => {
    screenState = state;
  });

  function hear(news: TableNews): void {
    const before = contact.snapshot();
    // An answer and an event may overtake each other, but a new connection's word is final.
    if (before.line === "live" && news.version < (before.news?.version ?? 0)) return;
    if (news.status?.over && ticket !== null) filing ??= fileRecord(store, ticket);
    const deadline = news.deadline === null ? null : news.deadline - skew;
    contact.set({ news, line: "live", reason: null, deadline });
  }

  const follower = follow(call, {
    onNews: (news) => void recalled.then(() => hear(news)),
    onLost: () => contact.set({ ...contact.snapshot(), line: "lost" }),
    onGone: (reason) => contact.set({ ...contact.snapshot(), line: "gone", reason }),
    onSkew(milliseconds) {
      skew = Math.abs(milliseconds) < TRUSTED_SKEW_MS ? 0 : milliseconds;
    },
  });

  async function post(route: string, body: object): Promise<Result<null>> {
    if (ticket === null) return WATCHING;
    const answer = await ask<TableNews>({ ...call, path: `${call.path}/${route}`, body });
    if (!answer.ok) return answer;
    if (answer.value.version > (contact.snapshot().news?.version ?? 0)) hear(answer.value);
    return ok(null);
  }

  // A resent move has the same `after`, so if the first did arrive, the second is stale.
  async function deliver(move: unknown, after: number): Promise<Result<null>> {
    for (let resent = false; ; resent = true) {
      const sent = await post("moves", { after, move });
      if (sent.ok) return sent;
      if (sent.error.code === "stale") {
        const news = await ask<TableNews>(call);
        if (news.ok) hear(news.value);
        return resent
          ? ok(null)
          : refuse("stale", "The game had moved on, so that move was not made.");
      }
      if (sent.error.code !== UNREACHABLE || closing.signal.aborted) return sent;
      await pause(RESEND_MS, closing.signal);
    }
  }

  const movesSeen = (): number => contact.snapshot().news?.moves ?? 0;

  return {
    venue: { server, id },
    snapshot: contact.snapshot,
    subscribe: contact.subscribe,
    restart: follower.restart,
    move(move) {
      // In a race quick clicks follow one another. Elsewhere a move answers the position on
      // screen, so that a double press cannot play two turns.
      const after = contact.snapshot().news?.independent ? null : movesSeen();
      const sent = moving.then(() => deliver(move, after ?? movesSeen()));
      moving = sent;
      return sent;
    },
    say: (text) => post("chat", { text }),
    seatBots: (choice = {}) => post("bots", choice),
    setStandIn: (seat, on) => post("stand-in", { seat, on }),
    rematch: async () => (ticket === null ? WATCHING : joinRematch(store, ticket)),
    screenState: () => screenState,
    keepScreenState: (state) => screen?.keep(state),
    async close() {
      closing.abort();
      follower.stop();
      await filing;
    },
  };
}
