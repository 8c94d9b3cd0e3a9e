import { formatRecord, type GameRecord, type GameTypes } from "@pegbox/core";
import { type Store, shelvesOf } from "@pegbox/play";
import type { TableNews } from "../protocol.ts";
import { ask } from "./request.ts";
import { allTickets, discardTicket, lookAtTable, type Ticket } from "./tickets.ts";

/** Both become part of a file's path. */
const SAFE_NAME = /^[\w-]{1,64}$/;

/** Puts a finished match among the player's own. Returns whether it is there now. */
export async function fileRecord(store: Store, ticket: Ticket): Promise<boolean> {
  const record = await ask<GameRecord<GameTypes>>({ ...ticket, path: `/${ticket.id}/record` });
  if (!record.ok || !SAFE_NAME.test(record.value.game)) return false;
  const id = `table-${ticket.id}-${ticket.seat}`;
  try {
    await store.replace(
      shelvesOf(record.value.game).finished,
      id,
      undefined,
      formatRecord({ ...record.value, id }),
    );
    return true;
  } catch {
    return false;
  }
}

export interface OpenTable {
  readonly ticket: Ticket;
  /** Null if its server does not answer. */
  readonly news: TableNews | null;
}

/** The player's unfinished tables. Those that have ended meanwhile go into their history. */
export async function openTables(store: Store): Promise<OpenTable[]> {
  async function look(ticket: Ticket): Promise<OpenTable[]> {
    const news = await lookAtTable(ticket);
    const done = news.ok
      ? news.value.status?.over === true && (await fileRecord(store, ticket))
      : news.error.code === "no-table";
    if (done) await discardTicket(store, ticket);
    return done ? [] : [{ ticket, news: news.ok ? news.value : null }];
  }
  return (await Promise.all((await allTickets(store)).map(look))).flat();
}
