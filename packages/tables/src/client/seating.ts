import { ok, type Result, readerOf } from "@pegbox/core";
import { definePreference, type Preference, type Store } from "@pegbox/play";
import * as z from "zod/mini";
import type { Admission, TableOrder } from "../protocol.ts";
import { dropClaim, makeClaim, openClaims } from "./claims.ts";
import type { Venue } from "./link.ts";
import { askTwice, type Call } from "./request.ts";
import { findTicket, lookAtTable, saveTicket, type Ticket } from "./tickets.ts";

/** The name that was last given at a table. */
export const playerName: Preference<string> = definePreference(
  "name",
  readerOf("name", z.string()),
  "",
);

/** Until it has succeeded, asking again with the same order makes no second table. */
export async function hostTable(
  store: Store,
  server: string,
  order: TableOrder,
): Promise<Result<Ticket>> {
  void playerName.remember(store, order.name);
  const claim = await makeClaim(store, { server, id: null }, JSON.stringify(order));
  const body = { ...order, token: claim.token };
  const ticket = await obtain(store, order.name, { server, path: "", body });
  if (ticket.ok) await dropClaim(store, claim);
  return ticket;
}

/** A device gets one seat at a table however often it asks, or with `seatPerName` one for each name. */
export async function joinTable(
  store: Store,
  venue: Venue,
  name: string,
  { seatPerName = false } = {},
): Promise<Result<Ticket>> {
  void playerName.remember(store, name);
  const owner = seatPerName ? name : undefined;
  // In this order, because another tab stores its ticket before it drops its claim.
  const claim = await makeClaim(store, venue, owner ?? "");
  const own = await findTicket(store, venue, owner);
  const body = { name, token: claim.token };
  const call = { server: venue.server, path: `/${venue.id}/seats`, body };
  const ticket = own === undefined ? await obtain(store, name, call) : ok(own);
  if (ticket.ok) await dropClaim(store, claim);
  return ticket;
}

export function joinRematch(
  store: Store,
  { server, id, token, name }: Ticket,
): Promise<Result<Ticket>> {
  return obtain(store, name, { server, path: `/${id}/rematch`, token, body: {} });
}

/** This device's seat at a table, even one for which the server's answer never came. */
export async function findSeat(
  store: Store,
  venue: Venue,
  name?: string,
): Promise<Ticket | undefined> {
  for (const claim of await openClaims(store)) {
    if (claim.server !== venue.server || claim.id !== venue.id) continue;
    const place = { ...venue, token: claim.token };
    const news = await lookAtTable(place);
    if (!news.ok || news.value.seat === null) continue;
    const { seat, seats } = news.value;
    const ticket = await saveTicket(store, { ...place, seat, name: seats[seat]?.name });
    await dropClaim(store, claim);
    if (ticket.ok && name === undefined) return ticket.value;
  }
  return findTicket(store, venue, name);
}

async function obtain(store: Store, name: string, call: Call): Promise<Result<Ticket>> {
  const admission = await askTwice<Admission>(call);
  if (!admission.ok) return admission;
  return saveTicket(store, { ...admission.value, server: call.server, name });
}
