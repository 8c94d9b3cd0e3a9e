import { ok, type Result } from "@pegbox/core";
import { type Store, until } from "@pegbox/play";
import {
  findSeat,
  findTicket,
  joinTable,
  lookAtTable,
  playerName,
  secureAddressOf,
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
  link: Venue,
  name: string | undefined,
  askName: () => Promise<string>,
): Promise<Result<Venue | Ticket>> {
  const known = await findTicket(store, link, name);
  if (known !== undefined) return ok(known);
  const server = await secureAddressOf(link.server);
  if (!server.ok) return server;
  const venue = { server: server.value, id: link.id };
  const own = await findSeat(store, venue, name);
  if (own !== undefined) return ok(own);
  const news = await lookAtTable(venue);
  if (!news.ok) return news;
  const { seats, closed } = news.value;
  if (closed || !seats.includes(null)) return ok((await findTicket(store, venue)) ?? venue);
  const ticket = await joinTable(store, venue, await askName(), {
    seatPerName: name !== undefined,
  });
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
  const { news, trouble } = visit.snapshot();
  if (news === null || news.closed) {
    await visit.close();
    reject(trouble?.reason ?? "");
  }
  return { visit, news, game: await loadTableGame(news.game) };
}
