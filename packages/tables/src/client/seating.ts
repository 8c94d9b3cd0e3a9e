import { ok, type Result, readerOf } from "@pegbox/core";
import { definePreference, type Preference, type Store } from "@pegbox/play";
import * as z from "zod/mini";
import type { Admission, TableRequest } from "../protocol.ts";
import { dropClaim, makeClaim, openClaims } from "./claims.ts";
import { findCredential, lookAtTable, type SeatCredential, saveCredential } from "./credentials.ts";
import type { TableAddress } from "./link.ts";
import { askTwice, type Call } from "./request.ts";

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
  order: TableRequest,
): Promise<Result<SeatCredential>> {
  void playerName.remember(store, order.name);
  const claim = await makeClaim(store, { server, id: null }, JSON.stringify(order));
  const body = { ...order, token: claim.token };
  const credential = await obtain(store, order.name, { server, path: "", body });
  if (credential.ok) await dropClaim(store, claim);
  return credential;
}

/** A device gets one seat at a table however often it asks, or with `seatPerName` one for each name. */
export async function joinTable(
  store: Store,
  address: TableAddress,
  name: string,
  { seatPerName = false } = {},
): Promise<Result<SeatCredential>> {
  void playerName.remember(store, name);
  const owner = seatPerName ? name : undefined;
  // In this order, because another tab stores its credential before it drops its claim.
  const claim = await makeClaim(store, address, owner ?? "");
  const own = await findCredential(store, address, owner);
  const body = { name, token: claim.token };
  const call = { server: address.server, path: `/${address.id}/seats`, body };
  const credential = own === undefined ? await obtain(store, name, call) : ok(own);
  if (credential.ok) await dropClaim(store, claim);
  return credential;
}

export function joinRematch(
  store: Store,
  { server, id, token, name }: SeatCredential,
): Promise<Result<SeatCredential>> {
  return obtain(store, name, { server, path: `/${id}/rematch`, token, body: {} });
}

/** This device's seat at a table, even one for which the server's answer never came. */
export async function findSeat(
  store: Store,
  address: TableAddress,
  name?: string,
): Promise<SeatCredential | undefined> {
  for (const claim of await openClaims(store)) {
    if (claim.server !== address.server || claim.id !== address.id) continue;
    const place = { ...address, token: claim.token };
    const table = await lookAtTable(place);
    if (!table.ok || table.value.seat === null) continue;
    const { seat, seats } = table.value;
    const credential = await saveCredential(store, { ...place, seat, name: seats[seat]?.name });
    await dropClaim(store, claim);
    if (credential.ok && name === undefined) return credential.value;
  }
  return findCredential(store, address, name);
}

async function obtain(store: Store, name: string, call: Call): Promise<Result<SeatCredential>> {
  const admission = await askTwice<Admission>(call);
  if (!admission.ok) return admission;
  return saveCredential(store, { ...admission.value, server: call.server, name });
}
