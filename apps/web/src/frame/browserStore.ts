import { t } from "@pegbox/messages/web";
import type { Store, StoreEntry } from "@pegbox/play";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

type Place = [collection: string, key: string];

interface Schema extends DBSchema {
  // "shelf" is the stored name of a collection.
  entries: { key: Place; value: { shelf: string; key: string; text: string } };
  // Apart from the texts, so that one request lists a collection and loads none of them.
  stamps: { key: Place; value: StoreEntry };
}

type Transaction = IDBPTransaction<Schema, ["entries", "stamps"], "readwrite">;

const DATABASE_VERSION = 1;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("pegbox", DATABASE_VERSION, {
    upgrade(created) {
      created.createObjectStore("entries", { keyPath: ["shelf", "key"] });
      created.createObjectStore("stamps");
    },
    // Another tab has a newer Pegbox, or the browser has cleared the site's data.
    blocking: () => void closeDatabase(),
    terminated: () => void closeDatabase(),
  });
  try {
    return await opening;
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

async function closeDatabase(): Promise<void> {
  const open = opening;
  opening = undefined;
  (await open)?.close();
}

// An array sorts after every string.
function wholeOf(collection: string): IDBKeyRange {
  return IDBKeyRange.bound([collection], [collection, []]);
}

function locate(collection: string): string {
  return t.storage({ collection });
}

function storeIn(transaction: Transaction): Store {
  const entries = transaction.objectStore("entries");
  const stamps = transaction.objectStore("stamps");
  const store: Store = {
    list: (collection) => stamps.getAll(wholeOf(collection)),
    read: async (collection, key) => (await entries.get([collection, key]))?.text,
    async write(collection, key, text, writtenAt = Date.now()) {
      const stamp = { key, writtenAt };
      await Promise.all([
        entries.put({ shelf: collection, key, text }),
        stamps.put(stamp, [collection, key]),
      ]);
    },
    async replace(collection, key, expected, text) {
      if ((await store.read(collection, key)) !== expected) return false;
      await store.write(collection, key, text);
      return true;
    },
    async move(collection, key, toCollection, toKey) {
      const [text, stamp] = await Promise.all([
        store.read(collection, key),
        stamps.get([collection, key]),
      ]);
      if (text === undefined) return;
      await store.remove(collection, key);
      await store.write(toCollection, toKey, text, stamp?.writtenAt);
    },
    async remove(collection, key) {
      await Promise.all([entries.delete([collection, key]), stamps.delete([collection, key])]);
    },
    locate,
  };
  return store;
}

/**
 * Keeps all of the work or none of it, even if the tab is closed midway, and commits only once
 * however much it writes. The work must wait for nothing but the store that it is given.
 */
export async function inOneStep<Value>(work: (store: Store) => Promise<Value>): Promise<Value> {
  const transaction = (await database()).transaction(["entries", "stamps"], "readwrite");
  return (await Promise.all([work(storeIn(transaction)), transaction.done]))[0];
}

let lasting: Promise<boolean> | undefined;

/**
 * Asks the browser, once a page, to keep what is stored until the player clears it. Otherwise Safari
 * erases it after seven days without a visit, and any browser may when the disk fills.
 */
export function isStorageLasting(): Promise<boolean> {
  // Outside a secure context there is nobody to ask.
  lasting ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return lasting;
}

export const browserStore: Store = {
  list: async (collection) => (await database()).getAll("stamps", wholeOf(collection)),
  read: async (collection, key) =>
    (await (await database()).get("entries", [collection, key]))?.text,
  write: (...entry) => inOneStep((store) => store.write(...entry)),
  replace: (...entry) => inOneStep((store) => store.replace(...entry)),
  move(...entry) {
    // A game has ended, so there is something worth keeping. Firefox asks the player.
    void isStorageLasting();
    return inOneStep((store) => store.move(...entry));
  },
  remove: (...entry) => inOneStep((store) => store.remove(...entry)),
  locate,
};
