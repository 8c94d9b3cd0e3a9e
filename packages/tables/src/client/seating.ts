import { m } from "@pegbox/messages/tables-client";
import "@pegbox/messages/tables-refusals";
import { ok, type Result, readerOf } from "@pegbox/core";
import { definePreference, type Preference, type Store } from "@pegbox/play";
import * as z from "zod/mini";
import type { SeatGrant, TableRequest } from "../protocol.ts";
import { findCredential, lookAtTable, type SeatCredential, saveCredential } from "./credentials.ts";
import type { TableAddress } from "./link.ts";
import { askTwice, type Call } from "./request.ts";
import { dropSeatRequest, pendingSeatRequests, saveSeatRequest } from "./seatRequests.ts";

/** The name that was last given at a table. */
export const playerName: Preference<string> = definePreference(
  "name",
  readerOf(m.name(), z.string()),
  "",
);

/** Until it has succeeded, asking again with the same request makes no second table. */
export async function hostTable(
  store: Store,
  server: string,
  tableRequest: TableRequest,
): Promise<Result<SeatCredential>> {
  void playerName.remember(store, tableRequest.name);
  const pending = await saveSeatRequest(store, { server, id: null }, JSON.stringify(tableRequest));
  const body = { ...tableRequest, token: pending.token };
  const credential = await obtain(store, tableRequest.name, { server, path: "", body });
  if (credential.ok) await dropSeatRequest(store, pending);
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
  // In this order, because another tab stores its credential before it drops its request.
  const pending = await saveSeatRequest(store, address, owner ?? "");
  const own = await findCredential(store, address, owner);
  const body = { name, token: pending.token };
  const call = { server: address.server, path: `/${address.id}/seats`, body };
  const credential = own === undefined ? await obtain(store, name, call) : ok(own);
  if (credential.ok) await dropSeatRequest(store, pending);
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
  for (const pending of await pendingSeatRequests(store)) {
    if (pending.server !== address.server || pending.id !== address.id) continue;
    const place = { ...address, token: pending.token };
    const table = await lookAtTable(place);
    if (!table.ok || table.value.seat === null) continue;
    const { seat, seats } = table.value;
    const credential = await saveCredential(store, { ...place, seat, name: seats[seat]?.name });
    await dropSeatRequest(store, pending);
    if (credential.ok && name === undefined) return credential.value;
  }
  return findCredential(store, address, name);
}

async function obtain(store: Store, name: string, call: Call): Promise<Result<SeatCredential>> {
  const grant = await askTwice<SeatGrant>(call);
  if (!grant.ok) return grant;
  return saveCredential(store, { ...grant.value, server: call.server, name });
}
