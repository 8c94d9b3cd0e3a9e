import { formatRecord, type GameRecord, type GameTypes } from "@pegbox/core";
import { type Store, shelvesOf } from "@pegbox/play";
import type { TableNews } from "../protocol.ts";
import { ask, isGone, PATIENCE_MS } from "./request.ts";
import {
  allTickets,
  discardTicket,
  isFiled,
  lookAtTable,
  saveTicket,
  type Ticket,
} from "./tickets.ts";

/** One silent server must not hold up the list for long. */
const LISTING_MS = 4000;

/** The game's name becomes part of a file's path. */
const SAFE_NAME = /^[\w-]{1,64}$/;

/** The games whose matches Pegbox once filed without marking their tickets. */
const FILED_UNMARKED = ["mastermind", "minesweeper-race", "okey"];

function recordIdOf({ id, seat }: Ticket): string {
  return `table-${id}-${seat}`;
}

/** Puts a finished match among the player's own, once only. Says whether it is new there. */
export async function fileRecord(
  store: Store,
  ticket: Ticket,
  signal?: AbortSignal,
): Promise<boolean> {
  if (await isFiled(store, ticket)) return false;
  const call = { ...ticket, path: `/${ticket.id}/record` };
  const record = await ask<GameRecord<GameTypes>>(call, signal);
  if (!record.ok || !SAFE_NAME.test(record.value.game)) return false;
  const id = recordIdOf(ticket);
  try {
    const text = formatRecord({ ...record.value, id });
    const added = await store.replace(shelvesOf(record.value.game).finished, id, undefined, text);
    await saveTicket(store, { ...ticket, filed: true });
    return added;
  } catch {
    return false;
  }
}

/** Files the matches that ended while the player was away, and counts them. */
export async function fileEndedMatches(
  store: Store,
  patienceMs: number = PATIENCE_MS,
): Promise<number> {
  const signal = AbortSignal.timeout(patienceMs);
  async function check(ticket: Ticket): Promise<boolean> {
    if (ticket.filed) return false;
    if (await isInHistory(store, ticket)) {
      await saveTicket(store, { ...ticket, filed: true });
      return false;
    }
    return (await catchUp(store, ticket, signal)).added;
  }
  return (await Promise.all((await allTickets(store)).map(check))).filter(Boolean).length;
}

async function isInHistory(store: Store, ticket: Ticket): Promise<boolean> {
  const texts = FILED_UNMARKED.map((game) =>
    store.read(shelvesOf(game).finished, recordIdOf(ticket)).catch(() => undefined),
  );
  return (await Promise.all(texts)).some((text) => text !== undefined);
}

export interface OpenTable {
  readonly ticket: Ticket;
  /** Null if its server does not answer. */
  readonly news: TableNews | null;
}

/** The player's unfinished tables. Those that have ended meanwhile go into their history. */
export async function openTables(store: Store): Promise<OpenTable[]> {
  const signal = AbortSignal.timeout(LISTING_MS);
  const tickets = await allTickets(store);
  const tables = await Promise.all(tickets.map((ticket) => catchUp(store, ticket, signal)));
  return tables.flatMap(({ open }) => open ?? []);
}

/** A finished table's ticket is kept for as long as the table is, in case of a rematch. */
async function catchUp(
  store: Store,
  ticket: Ticket,
  signal: AbortSignal,
): Promise<{ readonly open: OpenTable | null; readonly added: boolean }> {
  const news = await lookAtTable(ticket, signal);
  if (news.ok ? news.value.closed : isGone(news.error)) {
    await discardTicket(store, ticket);
    return { open: null, added: false };
  }
  if (!news.ok) return { open: ticket.filed ? null : { ticket, news: null }, added: false };
  const { status, seats } = news.value;
  if (status?.over) return { open: null, added: await fileRecord(store, ticket, signal) };
  return { open: seats[ticket.seat]?.left ? null : { ticket, news: news.value }, added: false };
}
