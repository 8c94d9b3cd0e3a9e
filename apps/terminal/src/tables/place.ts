import { ok, type Result } from "@pegbox/core";
import { type Store, until } from "@pegbox/play";
import {
  describeLine,
  findTicket,
  joinTable,
  lookAtTable,
  playerName,
  type TableNews,
  type Ticket,
  type Venue,
  type Visit,
  visitTable,
} from "@pegbox/tables/client";
import { beforeLeaving, reject } from "../frame/exit.ts";
import { loadTableGame } from "./games.ts";
import type { TableGame } from "./tableGame.ts";

export async function usualName(store: Store): Promise<string> {
  return (await playerName.recall(store)) || "Player";
}

/** The player's own seat, or else a free one, or else a place to watch from. */
export async function findPlace(
  store: Store,
  venue: Venue,
  name: string | undefined,
  askName: () => Promise<string>,
): Promise<Result<Venue | Ticket>> {
  const own = await findTicket(store, venue, name);
  if (own !== undefined) return ok(own);
  const news = await lookAtTable(venue);
  if (!news.ok) return news;
  if (!news.value.seats.includes(null)) return ok((await findTicket(store, venue)) ?? venue);
  const ticket = await joinTable(store, venue, await askName());
  return !ticket.ok && ticket.error.code === "full" ? ok(venue) : ticket;
}

export interface Arrival {
  readonly visit: Visit;
  readonly game: TableGame;
  readonly news: TableNews;
}

/** Waits for the table's first word. Its visit is closed on every way out of the program. */
export async function arrive(store: Store, place: Venue | Ticket): Promise<Arrival> {
  const visit = visitTable(store, place);
  beforeLeaving(visit.close);
  await until(visit, ({ line }) => line !== "connecting");
  const { news, line } = visit.snapshot();
  if (news === null) {
    await visit.close();
    reject(
      (line === "gone" && describeLine(visit.snapshot())) ||
        `No Pegbox server answers at ${place.server}.`,
    );
  }
  return { visit, news, game: await loadTableGame(news.game) };
}
