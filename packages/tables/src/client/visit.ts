import { deriveSeed, ok, type Refusal, type Result, refuse, type Seat } from "@pegbox/core";
import type { Observable, Store } from "@pegbox/play";
import { TABLE_ID, type TableNews } from "../protocol.ts";
import { type Contact, createContact } from "./contact.ts";
import { type Follower, follow } from "./follow.ts";
import { fileRecord } from "./history.ts";
import type { Venue } from "./link.ts";
import { createMoveSender } from "./moves.ts";
import { ask, askTwice, type Call } from "./request.ts";
import { joinRematch } from "./seating.ts";
import {
  discardTicket,
  keepChatRead,
  recallChatRead,
  screenStateAt,
  type Ticket,
} from "./tickets.ts";

/** A player's or a spectator's stay at a table. Every request of its is safe to repeat. */
export interface Visit extends Observable<Contact>, Pick<Follower, "restart"> {
  readonly venue: Venue;
  /** Keeps trying while the server is out of reach. A move is never made twice. */
  move(move: unknown): Promise<Result<null>>;
  say(text: string): Promise<Result<null>>;
  /** For as long as the chat is on screen. */
  markChatRead(): void;
  /** For the host: a bot in the seat named, or in every empty one. */
  seatBots(choice?: { readonly seat?: Seat; readonly bot?: unknown }): Promise<Result<null>>;
  setStandIn(seat: Seat, on: boolean): Promise<Result<null>>;
  /** Frees the seat, or once play has started hands it to a bot. That ends the visit. */
  leaveTable(): Promise<Result<null>>;
  /** For the host: ends the table for everyone, with no result. */
  closeTable(): Promise<Result<null>>;
  /** A seat at the rematch, or for a spectator the place where it is played. */
  rematch(): Promise<Result<Venue | Ticket>>;
  /** As a sitting has them. The state is there by the time of the first news. */
  screenState(): unknown;
  keepScreenState(state: unknown): void;
  /** Resolves once a finished match is in the player's history. */
  close(): Promise<void>;
}

const WATCHING = refuse("spectator", "You are only watching this table.");
const CLOSED: Refusal = { code: "closed", reason: "This table has been closed." };

/** With a ticket it is a player's visit, and with a bare venue a spectator's. */
export function visitTable(store: Store, place: Venue | Ticket): Visit {
  const ticket = "token" in place ? place : null;
  const { server, id } = place;
  const call = { server, path: `/${id}`, token: ticket?.token };
  const contact = createContact();
  const closing = new AbortController();
  let filing: Promise<unknown> | undefined;
  let storing: Promise<unknown> = Promise.resolve();
  let saying: Promise<unknown> = Promise.resolve();

  const screen = ticket && screenStateAt(store, ticket);
  let screenState: unknown = null;
  const recalled = Promise.all([screen?.recall(), ticket && recallChatRead(store, ticket)]).then(
    ([state, chatRead]) => {
      screenState = state;
      contact.update({ chatRead: chatRead ?? 0 });
    },
  );

  function hear(news: TableNews): void {
    const before = contact.snapshot();
    // An answer and an event may overtake each other, but a new connection's word is final.
    if (before.line === "live" && news.version < (before.news?.version ?? 0)) return;
    if (news.status?.over && ticket !== null) filing ??= fileRecord(store, ticket);
    if (news.closed) end(CLOSED, news);
    else if (before.line !== "gone") contact.update({ news, line: "live", trouble: null });
  }

  function end(trouble: Refusal, news = contact.snapshot().news): void {
    follower.stop();
    closing.abort();
    if (trouble.code !== "no-table") forgetSeat();
    contact.update({ news, line: "gone", trouble });
  }

  function forgetSeat(): void {
    if (ticket !== null) storing = storing.then(() => discardTicket(store, ticket));
  }

  const follower = follow(call, {
    onNews: (news) => void recalled.then(() => hear(news)),
    onLost: (trouble) => contact.update({ line: "lost", trouble }),
    onGone: end,
    onSkew: contact.setSkew,
  });

  const callTo = (route: string, body: object): Call => ({
    ...call,
    path: `${call.path}/${route}`,
    body,
  });

  /** With a signal it is one try, for a caller that repeats it by itself. */
  async function post(route: string, body: object, signal?: AbortSignal): Promise<Result<null>> {
    if (ticket === null) return WATCHING;
    const request = callTo(route, body);
    const answer = await (signal ? ask<TableNews>(request, signal) : askTwice<TableNews>(request));
    if (!answer.ok) return answer;
    if (answer.value.version > (contact.snapshot().news?.version ?? 0)) hear(answer.value);
    return ok(null);
  }

  async function close(): Promise<void> {
    closing.abort();
    follower.stop();
    contact.stop();
    await Promise.all([filing, storing]);
  }

  return {
    venue: { server, id },
    snapshot: contact.snapshot,
    subscribe: contact.subscribe,
    restart(how) {
      if (!closing.signal.aborted) follower.restart(how);
    },
    move: createMoveSender(contact, {
      post: (body, signal) => post("moves", body, signal),
      async refresh() {
        const news = await ask<TableNews>(call);
        if (news.ok) hear(news.value);
      },
      closing: closing.signal,
    }),
    say(text) {
      const said = saying.then(() =>
        post("chat", { text, key: chatKey(contact.snapshot().news, text) }),
      );
      saying = said;
      return said;
    },
    markChatRead() {
      const { news, unread } = contact.snapshot();
      if (unread === 0) return;
      const chatRead = news?.chat.at(-1)?.number ?? 0;
      contact.update({ chatRead });
      if (ticket !== null) storing = storing.then(() => keepChatRead(store, ticket, chatRead));
    },
    seatBots: (choice = {}) => post("bots", choice),
    setStandIn: (seat, on) => post("stand-in", { seat, on }),
    async leaveTable() {
      if (ticket === null) return WATCHING;
      // Otherwise the end of the seat's stream would be reported as trouble.
      follower.stop();
      const news = await askTwice<TableNews>(callTo("leave", {}));
      if (!news.ok) {
        if (!closing.signal.aborted) follower.restart("stream");
        return news;
      }
      // A match that goes on still reaches the history, by its ticket.
      if (news.value.seat === null || news.value.closed) forgetSeat();
      await close();
      return ok(null);
    },
    closeTable: () => post("close", {}),
    async rematch() {
      if (ticket !== null) return joinRematch(store, ticket);
      const next = contact.snapshot().news?.rematch;
      return next && TABLE_ID.test(next) ? ok({ server, id: next }) : WATCHING;
    },
    screenState: () => screenState,
    keepScreenState: (state) => screen?.keep(state),
    close,
  };
}

/**
 * The same words have the same key until the speaker has seen them arrive. So typing them again
 * after a failure or a reload says them once, and saying them twice on purpose still works.
 */
function chatKey(news: TableNews | null, text: string): string {
  const { chat = [], seat } = news ?? {};
  const latest = chat.findLast((line) => line.seat === seat)?.number;
  return deriveSeed(text, latest ?? (chat[0]?.number ?? 1) - 1);
}
