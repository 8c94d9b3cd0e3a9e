import { type Reader, type Result, readerOf } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-client";
import type { Store } from "@pegbox/play";
import * as z from "zod/mini";
import { type SeatGrant, TABLE_ID, type TableSnapshot } from "../protocol.ts";
import { CREDENTIALS } from "./anySeat.ts";
import type { TableAddress } from "./link.ts";
import { ask } from "./request.ts";

const SCREENS = "tables/screens";
const CHAT = "tables/chat";
const CREDENTIAL_FORMAT = 1;
const CHAT_FORMAT = 1;

/** A seat at a table, as kept on the player's own device. There are no accounts: this is all. */
export interface SeatCredential extends TableAddress, SeatGrant {
  readonly name: string;
  /** The match has been put in the history once. If it is not there now, it was deleted. */
  readonly filed?: boolean | undefined;
}

const readCredential: Reader<SeatCredential> = readerOf(
  m.credential(),
  z.object({
    server: z.string(),
    id: z.string().check(z.regex(TABLE_ID)),
    seat: z.int(),
    name: z.string(),
    token: z.string().check(z.regex(/^[\w-]+$/)),
    filed: z.optional(z.boolean()),
  }),
);

/** Without storage the seat still lasts as long as the screen that holds the credential. */
export async function saveCredential(store: Store, data: unknown): Promise<Result<SeatCredential>> {
  const credential = readCredential(data);
  if (!credential.ok) return credential;
  const text = JSON.stringify({ format: CREDENTIAL_FORMAT, ...credential.value });
  await store.write(CREDENTIALS, keyOf(credential.value), text).catch(() => {});
  return credential;
}

/** The credential for a table, and only for the server that gave it: a token goes to no other. */
export async function findCredential(
  store: Store,
  { server, id }: TableAddress,
  name?: string,
): Promise<SeatCredential | undefined> {
  const credentials = (await allCredentials(store)).filter(
    (credential) => credential.server === server && credential.id === id,
  );
  return credentials.find((credential) => name === undefined || credential.name === name);
}

/** Two people may share a device, so a table may have a credential for each of its seats. */
function keyOf({ id, seat }: SeatCredential): string {
  return `${id}-${seat}`;
}

async function credentialAt(store: Store, key: string): Promise<SeatCredential | null> {
  try {
    const data = JSON.parse((await store.read(CREDENTIALS, key)) ?? "{}");
    const credential = readCredential(data);
    return data.format === CREDENTIAL_FORMAT && credential.ok ? credential.value : null;
  } catch {
    return null;
  }
}

/** As stored now: another window may have filed the match since this credential was read. */
export async function isFiled(store: Store, credential: SeatCredential): Promise<boolean> {
  return (await credentialAt(store, keyOf(credential)))?.filed === true;
}

/** The latest first. */
export async function allCredentials(store: Store): Promise<SeatCredential[]> {
  const entries = await store.list(CREDENTIALS).catch(() => []);
  entries.sort((a, b) => b.writtenAt - a.writtenAt);
  const credentials = await Promise.all(entries.map(({ key }) => credentialAt(store, key)));
  return credentials.filter((credential) => credential !== null);
}

/** For a server of the player's own that now has another address. */
export async function moveCredentials(store: Store, from: string, to: string): Promise<void> {
  // The oldest first, so that they keep their order.
  for (const credential of (await allCredentials(store)).reverse()) {
    if (credential.server === from) await saveCredential(store, { ...credential, server: to });
  }
}

export async function discardCredential(store: Store, credential: SeatCredential): Promise<void> {
  await Promise.allSettled(
    [CREDENTIALS, SCREENS, CHAT].map((collection) => store.remove(collection, keyOf(credential))),
  );
}

/** What a game's screen keeps for itself at this seat, such as the order of a rack. It may be lost. */
export function screenStateAt(
  store: Store,
  credential: SeatCredential,
): { recall(): Promise<unknown>; keep(state: unknown): void } {
  let writing = Promise.resolve();
  let waiting: unknown;
  return {
    recall: () =>
      store
        .read(SCREENS, keyOf(credential))
        .then((text) => JSON.parse(text ?? "null"))
        .catch(() => null),
    keep(state) {
      waiting = state;
      // In order, and only the newest of those that wait.
      writing = writing
        .then(() =>
          waiting === state
            ? store.write(SCREENS, keyOf(credential), JSON.stringify(state))
            : undefined,
        )
        .catch(() => {});
    },
  };
}

/** The number of the last chat line that this seat has seen. It may be lost. */
export async function recallChatRead(store: Store, credential: SeatCredential): Promise<number> {
  try {
    const { format, read } = JSON.parse((await store.read(CHAT, keyOf(credential))) ?? "{}");
    return format === CHAT_FORMAT && Number.isInteger(read) ? read : 0;
  } catch {
    return 0;
  }
}

export async function keepChatRead(
  store: Store,
  credential: SeatCredential,
  read: number,
): Promise<void> {
  const text = JSON.stringify({ format: CHAT_FORMAT, read });
  await store.write(CHAT, keyOf(credential), text).catch(() => {});
}

/** Asks once, without counting as connected. */
export function lookAtTable(
  place: TableAddress & { readonly token?: string },
  signal?: AbortSignal,
): Promise<Result<TableSnapshot>> {
  return ask({ ...place, path: `/${place.id}` }, signal);
}
