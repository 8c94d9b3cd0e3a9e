import { deriveSeed } from "@pegbox/core";
import { freshSeed, type Store } from "@pegbox/play";
import * as z from "zod/mini";
import { OWN_TOKEN } from "../protocol.ts";

const COLLECTION = "tables/claims";
const FORMAT = 1;
/** As long as the server keeps a table where nothing happens. */
const KEPT_MS = 7 * 24 * 60 * 60_000;

/**
 * The token with which a seat has been asked for. It is stored before the request is sent, so that
 * asking again, after a reload or from another tab, asks for the same seat.
 */
export interface SeatRequest {
  readonly key: string;
  readonly server: string;
  /** Null when the table is yet to be made. */
  readonly id: string | null;
  readonly token: string;
  readonly madeAt: number;
}

const STORED = z.object({
  format: z.literal(FORMAT),
  server: z.string(),
  id: z.nullable(z.string()),
  token: z.string().check(z.regex(OWN_TOKEN)),
  madeAt: z.number(),
});

/** The one that is pending for this same request, or else a new one. */
export async function saveSeatRequest(
  store: Store,
  { server, id }: Pick<SeatRequest, "server" | "id">,
  request: string,
): Promise<SeatRequest> {
  const key = deriveSeed(server, id ?? "", request);
  const fresh = { server, id, token: freshSeed(), madeAt: Date.now() };
  const text = JSON.stringify({ format: FORMAT, ...fresh });
  await store.replace(COLLECTION, key, undefined, text).catch(() => {});
  return (await readSeatRequest(store, key)) ?? { key, ...fresh };
}

/** Throws away those that have outlived their tables. */
export async function pendingSeatRequests(store: Store): Promise<SeatRequest[]> {
  const entries = await store.list(COLLECTION).catch(() => []);
  const open: SeatRequest[] = [];
  for (const { key } of entries) {
    const pending = await readSeatRequest(store, key);
    if (pending === null) continue;
    if (Date.now() - pending.madeAt < KEPT_MS) open.push(pending);
    else await dropSeatRequest(store, pending);
  }
  return open;
}

export function dropSeatRequest(store: Store, { key }: SeatRequest): Promise<void> {
  return store.remove(COLLECTION, key).catch(() => {});
}

async function readSeatRequest(store: Store, key: string): Promise<SeatRequest | null> {
  try {
    const pending = STORED.safeParse(JSON.parse((await store.read(COLLECTION, key)) ?? "{}"));
    return pending.success ? { key, ...pending.data } : null;
  } catch {
    return null;
  }
}
