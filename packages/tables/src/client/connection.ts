import { deriveSeed, ok, type Refusal, type Result, refuse, type Seat } from "@pegbox/core";
import { m as refusals } from "@pegbox/messages/tables-refusals";
import { m } from "@pegbox/messages/tables-status";
import type { Observable, Store } from "@pegbox/play";
import { TABLE_ID, type TableSnapshot } from "../protocol.ts";
import { type ConnectionState, createConnectionState } from "./connectionState.ts";
import {
  discardCredential,
  keepChatRead,
  recallChatRead,
  type SeatCredential,
  screenStateAt,
} from "./credentials.ts";
import { type Follower, follow } from "./follow.ts";
import { fileRecord } from "./history.ts";
import type { TableAddress } from "./link.ts";
import { createMoveSender } from "./moves.ts";
import { ask, askTwice, type Call } from "./request.ts";
import { joinRematch } from "./seating.ts";

/** A player's or a spectator's connection to a table. Every request of its is safe to repeat. */
export interface TableConnection extends Observable<ConnectionState>, Pick<Follower, "restart"> {
  readonly address: TableAddress;
  /** Keeps trying while the server is out of reach. A move is never made twice. */
  move(move: unknown): Promise<Result<null>>;
  say(text: string): Promise<Result<null>>;
  /** For as long as the chat is on screen. */
  markChatRead(): void;
  /** For the host: a bot in the seat named, or in every empty one. */
  seatBots(choice?: { readonly seat?: Seat; readonly bot?: unknown }): Promise<Result<null>>;
  setStandIn(seat: Seat, on: boolean): Promise<Result<null>>;
  /** Frees the seat, or once play has started hands it to a bot. That ends the connection. */
  leaveTable(): Promise<Result<null>>;
  /** For the host: ends the table for everyone, with no result. */
  closeTable(): Promise<Result<null>>;
  /** A seat at the rematch, or for a spectator the place where it is played. */
  rematch(): Promise<Result<TableAddress | SeatCredential>>;
  /** As a match handle has them. The state is there by the time of the first snapshot. */
  screenState(): unknown;
  keepScreenState(state: unknown): void;
  /** Resolves once a finished match is in the player's history. */
  close(): Promise<void>;
}

const WATCHING = refuse("spectator", m.onlyWatching());
const CLOSED = refuse("closed", refusals.closed()).error;

/** With a credential it is a player's connection, and with a bare address a spectator's. */
export function connectToTable(
  store: Store,
  place: TableAddress | SeatCredential,
): TableConnection {
  const credential = "token" in place ? place : null;
  const { server, id } = place;
  const call = { server, path: `/${id}`, token: credential?.token };
  const connectionState = createConnectionState();
  const closing = new AbortController();
  let filing: Promise<unknown> | undefined;
  let storing: Promise<unknown> = Promise.resolve();
  let saying: Promise<unknown> = Promise.resolve();

  const screen = credential && screenStateAt(store, credential);
  let screenState: unknown = null;
  const recalled = Promise.all([
    screen?.recall(),
    credential && recallChatRead(store, credential),
  ]).then(([state, chatRead]) => {
    screenState = state;
    connectionState.update({ chatRead: chatRead ?? 0 });
  });

  function receive(table: TableSnapshot): void {
    const before = connectionState.snapshot();
    // An answer and an event may overtake each other, but a new stream's first snapshot is final.
    if (before.line === "live" && table.version < (before.table?.version ?? 0)) return;
    if (table.status?.over && credential !== null) filing ??= fileRecord(store, credential);
    if (table.closed) end(CLOSED, table);
    else if (before.line !== "gone") connectionState.update({ table, line: "live", trouble: null });
  }

  function end(trouble: Refusal, table = connectionState.snapshot().table): void {
    follower.stop();
    closing.abort();
    if (trouble.code !== "no-table") forgetSeat();
    connectionState.update({ table, line: "gone", trouble });
  }

  function forgetSeat(): void {
    if (credential !== null) storing = storing.then(() => discardCredential(store, credential));
  }

  const follower = follow(call, {
    onTable: (table) => void recalled.then(() => receive(table)),
    onLost: (trouble) => connectionState.update({ line: "lost", trouble }),
    onGone: end,
    onSkew: connectionState.setSkew,
  });

  const callTo = (route: string, body: object): Call => ({
    ...call,
    path: `${call.path}/${route}`,
    body,
  });

  /** With a signal it is one try, for a caller that repeats it by itself. */
  async function post(route: string, body: object, signal?: AbortSignal): Promise<Result<null>> {
    if (credential === null) return WATCHING;
    const request = callTo(route, body);
    const answer = await (signal
      ? ask<TableSnapshot>(request, signal)
      : askTwice<TableSnapshot>(request));
    if (!answer.ok) return answer;
    if (answer.value.version > (connectionState.snapshot().table?.version ?? 0))
      receive(answer.value);
    return ok(null);
  }

  async function close(): Promise<void> {
    closing.abort();
    follower.stop();
    connectionState.stop();
    await Promise.all([filing, storing]);
  }

  return {
    address: { server, id },
    snapshot: connectionState.snapshot,
    subscribe: connectionState.subscribe,
    restart(how) {
      if (!closing.signal.aborted) follower.restart(how);
    },
    move: createMoveSender(connectionState, {
      post: (body, signal) => post("moves", body, signal),
      async refresh() {
        const table = await ask<TableSnapshot>(call);
        if (table.ok) receive(table.value);
      },
      closing: closing.signal,
    }),
    say(text) {
      const said = saying.then(() =>
        post("chat", { text, key: chatKey(connectionState.snapshot().table, text) }),
      );
      saying = said;
      return said;
    },
    markChatRead() {
      const { table, unread } = connectionState.snapshot();
      if (unread === 0) return;
      const chatRead = table?.chat.at(-1)?.number ?? 0;
      connectionState.update({ chatRead });
      if (credential !== null)
        storing = storing.then(() => keepChatRead(store, credential, chatRead));
    },
    seatBots: (choice = {}) => post("bots", choice),
    setStandIn: (seat, on) => post("stand-in", { seat, on }),
    async leaveTable() {
      if (credential === null) return WATCHING;
      // Otherwise the end of the seat's stream would be reported as trouble.
      follower.stop();
      const table = await askTwice<TableSnapshot>(callTo("leave", {}));
      if (!table.ok) {
        if (!closing.signal.aborted) follower.restart("stream");
        return table;
      }
      // A match that goes on still reaches the history, by its credential.
      if (table.value.seat === null || table.value.closed) forgetSeat();
      await close();
      return ok(null);
    },
    closeTable: () => post("close", {}),
    async rematch() {
      if (credential !== null) return joinRematch(store, credential);
      const next = connectionState.snapshot().table?.rematch;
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
function chatKey(table: TableSnapshot | null, text: string): string {
  const { chat = [], seat } = table ?? {};
  const latest = chat.findLast((line) => line.seat === seat)?.number;
  return deriveSeed(text, latest ?? (chat[0]?.number ?? 1) - 1);
}
