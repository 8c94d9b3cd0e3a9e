import { createMemoryStore, type Store } from "@pegbox/play";
import { browserStore } from "../../frame/browserStore.ts";

const memory = createMemoryStore();

/** Where storage is blocked, a seat must still last from one page to the next. */
export const credentialStore: Store = {
  ...browserStore,
  list: (collection) => browserStore.list(collection).catch(() => memory.list(collection)),
  read: (collection, key) =>
    browserStore.read(collection, key).catch(() => memory.read(collection, key)),
  write: (collection, key, text) =>
    browserStore.write(collection, key, text).catch(() => memory.write(collection, key, text)),
  replace: (...entry) => browserStore.replace(...entry).catch(() => memory.replace(...entry)),
  remove: (collection, key) =>
    browserStore.remove(collection, key).catch(() => memory.remove(collection, key)),
};
