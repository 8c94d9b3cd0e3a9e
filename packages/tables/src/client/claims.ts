import { deriveSeed, type Reader, readerOf } from "@pegbox/core";
import { freshSeed, type Store } from "@pegbox/play";
import * as z from "zod/mini";
import { OWN_TOKEN } from "../protocol.ts";

const COLLECTION = "tables/claims";
const CLAIM_FORMAT = 1;
/** As long as the server keeps a table where nothing happens. */
const KEPT_MS = 7 * 24 * 60 * 60_000;

/**
 * The token with which a seat has been asked for. It is stored before the request is sent, so that
 * asking again, after a reload or from another tab, asks for the same seat.
 */
export interface Claim {
  readonly key: string;
  readonly server: string;
  /** Null when the table is yet to be made. */
  readonly id: string | null;
  readonly token: string;
  readonly madeAt: number;
}

const readClaim: Reader<Omit<Claim, "key">> = readerOf(
  "claim",
  z.object({
    format: z.literal(CLAIM_FORMAT),
    server: z.string(),
    id: z.nullable(z.string()),
    token: z.string().check(z.regex(OWN_TOKEN)),
    madeAt: z.number(),
  }),
);

/** The claim that is open for this same request, or else a new one. */
export async function makeClaim(
  store: Store,
  { server, id }: Pick<Claim, "server" | "id">,
  request: string,
): Promise<Claim> {
  const key = deriveSeed(server, id ?? "", request);
  const fresh = { server, id, token: freshSeed(), madeAt: Date.now() };
  const text = JSON.stringify({ format: CLAIM_FORMAT, ...fresh });
  await store.replace(COLLECTION, key, undefined, text).catch(() => {});
  return (await claimUnder(store, key)) ?? { key, ...fresh };
}

/** Throws away those that have outlived their tables. */
export async function openClaims(store: Store): Promise<Claim[]> {
  const entries = await store.list(COLLECTION).catch(() => []);
  const open: Claim[] = [];
  for (const { key } of entries) {
    const claim = await claimUnder(store, key);
    if (claim === null) continue;
    if (Date.now() - claim.madeAt < KEPT_MS) open.push(claim);
    else await dropClaim(store, claim);
  }
  return open;
}

export function dropClaim(store: Store, { key }: Claim): Promise<void> {
  return store.remove(COLLECTION, key).catch(() => {});
}

async function claimUnder(store: Store, key: string): Promise<Claim | null> {
  try {
    const claim = readClaim(JSON.parse((await store.read(COLLECTION, key)) ?? "{}"));
    return claim.ok ? { key, ...claim.value } : null;
  } catch {
    return null;
  }
}
