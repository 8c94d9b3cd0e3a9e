export interface StoreEntry {
  readonly key: string;
  /** Milliseconds since 1970. */
  readonly writtenAt: number;
}

/**
 * Texts on named collections: files in folders in the terminal, IndexedDB on the web. A collection is a
 * path such as "mastermind/open". Every change is all or nothing, and any call may reject.
 */
export interface Store {
  /** In no order. A collection that was never written to is empty. */
  list(collection: string): Promise<StoreEntry[]>;
  read(collection: string, key: string): Promise<string | undefined>;
  /** An import gives `writtenAt`, so that old games do not pass for the latest. */
  write(collection: string, key: string, text: string, writtenAt?: number): Promise<void>;
  /** Writes only if `expected` is what stands there, as one step even against other windows. */
  replace(
    collection: string,
    key: string,
    expected: string | undefined,
    text: string,
  ): Promise<boolean>;
  /** Keeps `writtenAt`. Does nothing if the entry is gone. */
  move(collection: string, key: string, toCollection: string, toKey: string): Promise<void>;
  remove(collection: string, key: string): Promise<void>;
  /** Where a person would look for an entry, for messages. */
  locate(collection: string, key: string): string;
}

export function createMemoryStore(): Store {
  const collections = new Map<string, Map<string, { text: string; writtenAt: number }>>();
  let writes = 0;

  function open(collection: string): Map<string, { text: string; writtenAt: number }> {
    const entries = collections.get(collection) ?? new Map();
    collections.set(collection, entries);
    return entries;
  }

  function put(collection: string, key: string, text: string): void {
    open(collection).set(key, { text, writtenAt: ++writes });
  }

  return {
    list: async (collection) =>
      [...open(collection)].map(([key, { writtenAt }]) => ({ key, writtenAt })),
    read: async (collection, key) => open(collection).get(key)?.text,
    write: async (collection, key, text) => put(collection, key, text),
    async replace(collection, key, expected, text) {
      if (open(collection).get(key)?.text !== expected) return false;
      put(collection, key, text);
      return true;
    },
    async move(collection, key, toCollection, toKey) {
      const entry = open(collection).get(key);
      open(collection).delete(key);
      if (entry !== undefined) open(toCollection).set(toKey, entry);
    },
    remove: async (collection, key) => void open(collection).delete(key),
    locate: (collection, key) => `${collection}/${key}`,
  };
}
