import { createMemoryStore, type Store } from "@pegbox/play";
import { browserStore } from "../frame/browserStore.ts";

const memory = createMemoryStore();

/** Where storage is blocked, a seat must still last from one page to the next. */
export const ticketStore: Store = {
  ...browserStore,
  list: (shelf) => browserStore.list(shelf).catch(() => memory.list(shelf)),
  read: (shelf, key) => browserStore.read(shelf, key).catch(() => memory.read(shelf, key)),
  write: (shelf, key, text) =>
    browserStore.write(shelf, key, text).catch(() => memory.write(shelf, key, text)),
  replace: (...entry) => browserStore.replace(...entry).catch(() => memory.replace(...entry)),
  remove: (shelf, key) => browserStore.remove(shelf, key).catch(() => memory.remove(shelf, key)),
};
