import { formatRecord, type GameRecord, type GameTypes } from "@pegbox/core";
import { type Store, shelvesOf } from "@pegbox/play";
import type { TableNews } from "../protocol.ts";
import { ask } from "./request.ts";
import { allTickets, discardTicket, lookAtTable, type Ticket } from "./tickets.ts";

const DAY_MS = 24 * 60 * 60_000;

/** The game's name becomes part of a file's path. */
const SAFE_NAME = /^[\w-]{1,64}$/;

/** Puts a finished match among the player's own. Returns when it ended, or null if it could not be. */
export async function fileRecord(store: Store, ticket: Ticket): Promise<number | null> {
  const record = await ask<GameRecord<GameTypes>>({ ...ticket, path: `/${ticket.id}/record` });
  if (!record.ok || !SAFE_NAME.test(record.value.game)) return null;
  const id = `table-${ticket.id}-${ticket.seat}`;
  try {
    await store.replace(
      shelvesOf(record.value.game).finished,
      id,
      undefined,
      formatRecord({ ...record.value, id }),
    );
    return record.value.moves.at(-1)?.at ?? 0;
  } catch {
    return null;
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
    const over = news.ok && news.value.status?.over === true;
    const gone = !news.ok && news.error.code === "no-table";
    // A finished table's ticket is kept for a day after it is filed, in case of a rematch.
    const filedAt = over ? await fileRecord(store, ticket) : null;
    if (gone || (filedAt !== null && Date.now() - filedAt > DAY_MS))
      await discardTicket(store, ticket);
    return over || gone ? [] : [{ ticket, news: news.ok ? news.value : null }];
  }
  return (await Promise.all((await allTickets(store)).map(look))).flat();
}
