import type { Store } from "@pegbox/play";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Entry {
  readonly shelf: string;
  readonly key: string;
  readonly text: string;
  readonly writtenAt: number;
}

interface Schema extends DBSchema {
  entries: {
    key: [shelf: string, key: string];
    value: Entry;
    // Listing walks this index, and so never loads the texts.
    indexes: { byTime: [shelf: string, writtenAt: number] };
  };
}

const DATABASE_VERSION = 1;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("pegbox", DATABASE_VERSION, {
    upgrade(created) {
      created
        .createObjectStore("entries", { keyPath: ["shelf", "key"] })
        .createIndex("byTime", ["shelf", "writtenAt"]);
    },
    // Another tab has a newer Pegbox, or the browser has cleared the site's data.
    blocking: () => void letGo(),
    terminated: () => void letGo(),
  });
  try {
    return await opening;
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

async function letGo(): Promise<void> {
  const open = opening;
  opening = undefined;
  (await open)?.close();
}

export const browserStore: Store = {
  async list(shelf) {
    const index = (await database()).transaction("entries").store.index("byTime");
    const range = IDBKeyRange.bound([shelf, -Infinity], [shelf, Infinity]);
    const entries = [];
    for (let at = await index.openKeyCursor(range); at !== null; at = await at.continue()) {
      entries.push({ key: at.primaryKey[1], writtenAt: at.key[1] });
    }
    return entries;
  },
  read: async (shelf, key) => (await (await database()).get("entries", [shelf, key]))?.text,
  async write(shelf, key, text) {
    await (await database()).put("entries", { shelf, key, text, writtenAt: Date.now() });
  },
  async replace(shelf, key, expected, text) {
    const { store, done } = (await database()).transaction("entries", "readwrite");
    const change = async (): Promise<boolean> => {
      if ((await store.get([shelf, key]))?.text !== expected) return false;
      await store.put({ shelf, key, text, writtenAt: Date.now() });
      return true;
    };
    return (await Promise.all([change(), done]))[0];
  },
  async move(shelf, key, toShelf, toKey) {
    const { store, done } = (await database()).transaction("entries", "readwrite");
    const change = async (): Promise<void> => {
      const entry = await store.get([shelf, key]);
      if (entry === undefined) return;
      await store.put({ ...entry, shelf: toShelf, key: toKey });
      await store.delete([shelf, key]);
    };
    await Promise.all([change(), done]);
  },
  remove: async (shelf, key) => (await database()).delete("entries", [shelf, key]),
  locate: (shelf) => `this browser's storage, under "${shelf}"`,
};
