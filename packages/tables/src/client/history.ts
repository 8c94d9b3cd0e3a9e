import { formatRecord, type GameRecord, type GameTypes } from "@pegbox/core";
import { collectionsOf, type Store } from "@pegbox/play";
import { HOSTED_GAME_IDS } from "@pegbox/play/catalogue";
import type { TableSnapshot } from "../protocol.ts";
import {
  allCredentials,
  discardCredential,
  isFiled,
  lookAtTable,
  type SeatCredential,
  saveCredential,
} from "./credentials.ts";
import { ask, isGone, TIMEOUT_MS } from "./request.ts";

/** One silent server must not hold up the list for long. */
const LISTING_MS = 4000;

/** The game's name becomes part of a file's path. */
const SAFE_NAME = /^[\w-]{1,64}$/;

function recordIdOf({ id, seat }: SeatCredential): string {
  return `table-${id}-${seat}`;
}

/** Puts a finished match among the player's own, once only. Says whether it is new there. */
export async function fileRecord(
  store: Store,
  credential: SeatCredential,
  signal?: AbortSignal,
): Promise<boolean> {
  if (await isFiled(store, credential)) return false;
  const call = { ...credential, path: `/${credential.id}/record` };
  const record = await ask<GameRecord<GameTypes>>(call, signal);
  if (!record.ok || !SAFE_NAME.test(record.value.game)) return false;
  const id = recordIdOf(credential);
  try {
    const text = formatRecord({ ...record.value, id });
    const added = await store.replace(
      collectionsOf(record.value.game).finished,
      id,
      undefined,
      text,
    );
    await saveCredential(store, { ...credential, filed: true });
    return added;
  } catch {
    return false;
  }
}

/** Files the matches that ended while the player was away, and counts them. */
export async function fileEndedMatches(
  store: Store,
  timeoutMs: number = TIMEOUT_MS,
): Promise<number> {
  const signal = AbortSignal.timeout(timeoutMs);
  async function check(credential: SeatCredential): Promise<boolean> {
    if (credential.filed) return false;
    if (await isInHistory(store, credential)) {
      await saveCredential(store, { ...credential, filed: true });
      return false;
    }
    return (await catchUp(store, credential, signal)).added;
  }
  return (await Promise.all((await allCredentials(store)).map(check))).filter(Boolean).length;
}

/** The first release filed matches without marking their credentials. */
async function isInHistory(store: Store, credential: SeatCredential): Promise<boolean> {
  const texts = HOSTED_GAME_IDS.map((game) =>
    store.read(collectionsOf(game).finished, recordIdOf(credential)).catch(() => undefined),
  );
  return (await Promise.all(texts)).some((text) => text !== undefined);
}

export interface OpenTable {
  readonly credential: SeatCredential;
  /** Null if its server does not answer. */
  readonly table: TableSnapshot | null;
}

/** The player's unfinished tables. Those that have ended meanwhile go into their history. */
export async function openTables(store: Store): Promise<OpenTable[]> {
  const signal = AbortSignal.timeout(LISTING_MS);
  const credentials = await allCredentials(store);
  const tables = await Promise.all(
    credentials.map((credential) => catchUp(store, credential, signal)),
  );
  return tables.flatMap(({ open }) => open ?? []);
}

/** A finished table's credential is kept for as long as the table is, in case of a rematch. */
async function catchUp(
  store: Store,
  credential: SeatCredential,
  signal: AbortSignal,
): Promise<{ readonly open: OpenTable | null; readonly added: boolean }> {
  const table = await lookAtTable(credential, signal);
  if (table.ok ? table.value.closed : isGone(table.error)) {
    await discardCredential(store, credential);
    return { open: null, added: false };
  }
  if (!table.ok)
    return { open: credential.filed ? null : { credential, table: null }, added: false };
  const { status, seats } = table.value;
  if (status?.over) return { open: null, added: await fileRecord(store, credential, signal) };
  return {
    open: seats[credential.seat]?.left ? null : { credential, table: table.value },
    added: false,
  };
}
