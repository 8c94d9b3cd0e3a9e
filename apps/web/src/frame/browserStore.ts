import type { Store, StoreEntry } from "@pegbox/play";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

type Place = [shelf: string, key: string];

interface Schema extends DBSchema {
  entries: { key: Place; value: { shelf: string; key: string; text: string } };
  // Apart from the texts, so that one request lists a shelf and loads none of them.
  stamps: { key: Place; value: StoreEntry };
}

type Change = IDBPTransaction<Schema, ["entries", "stamps"], "readwrite">;

const DATABASE_VERSION = 1;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("pegbox", DATABASE_VERSION, {
    upgrade(created) {
      created.createObjectStore("entries", { keyPath: ["shelf", "key"] });
      created.createObjectStore("stamps");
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

/** Does all of the work or none of it. */
async function change<Value>(work: (change: Change) => Promise<Value>): Promise<Value> {
  const transaction = (await database()).transaction(["entries", "stamps"], "readwrite");
  return (await Promise.all([work(transaction), transaction.done]))[0];
}

async function put(
  into: Change,
  place: Place,
  text: string,
  writtenAt = Date.now(),
): Promise<void> {
  const [shelf, key] = place;
  await Promise.all([
    into.objectStore("entries").put({ shelf, key, text }),
    into.objectStore("stamps").put({ key, writtenAt }, place),
  ]);
}

async function erase(from: Change, place: Place): Promise<void> {
  await Promise.all([
    from.objectStore("entries").delete(place),
    from.objectStore("stamps").delete(place),
  ]);
}

export const browserStore: Store = {
  // An array sorts after every string.
  list: async (shelf) =>
    (await database()).getAll("stamps", IDBKeyRange.bound([shelf], [shelf, []])),
  read: async (shelf, key) => (await (await database()).get("entries", [shelf, key]))?.text,
  write: (shelf, key, text) => change((into) => put(into, [shelf, key], text)),
  replace: (shelf, key, expected, text) =>
    change(async (into) => {
      if ((await into.objectStore("entries").get([shelf, key]))?.text !== expected) return false;
      await put(into, [shelf, key], text);
      return true;
    }),
  move: (shelf, key, toShelf, toKey) =>
    change(async (within) => {
      const entry = await within.objectStore("entries").get([shelf, key]);
      if (entry === undefined) return;
      const stamp = await within.objectStore("stamps").get([shelf, key]);
      await erase(within, [shelf, key]);
      await put(within, [toShelf, toKey], entry.text, stamp?.writtenAt);
    }),
  remove: (shelf, key) => change((from) => erase(from, [shelf, key])),
  locate: (shelf) => `this browser's storage, under "${shelf}"`,
};
