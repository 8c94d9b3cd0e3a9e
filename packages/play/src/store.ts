export interface StoreEntry {
  readonly key: string;
  /** Milliseconds since 1970. */
  readonly writtenAt: number;
}

/**
 * Texts on named shelves: files in folders in the terminal, IndexedDB on the web. A shelf is a
 * path such as "mastermind/open". Every change is all or nothing, and any call may reject.
 */
export interface Store {
  /** In no order. A shelf that was never written to is empty. */
  list(shelf: string): Promise<StoreEntry[]>;
  read(shelf: string, key: string): Promise<string | undefined>;
  /** An import gives `writtenAt`, so that old games do not pass for the latest. */
  write(shelf: string, key: string, text: string, writtenAt?: number): Promise<void>;
  /** Writes only if `expected` is what stands there, as one step even against other windows. */
  replace(shelf: string, key: string, expected: string | undefined, text: string): Promise<boolean>;
  /** Keeps `writtenAt`. Does nothing if the entry is gone. */
  move(shelf: string, key: string, toShelf: string, toKey: string): Promise<void>;
  remove(shelf: string, key: string): Promise<void>;
  /** Where a person would look for an entry, for messages. */
  locate(shelf: string, key: string): string;
}

export function createMemoryStore(): Store {
  const shelves = new Map<string, Map<string, { text: string; writtenAt: number }>>();
  let writes = 0;

  function open(shelf: string): Map<string, { text: string; writtenAt: number }> {
    const entries = shelves.get(shelf) ?? new Map();
    shelves.set(shelf, entries);
    return entries;
  }

  function put(shelf: string, key: string, text: string): void {
    open(shelf).set(key, { text, writtenAt: ++writes });
  }

  return {
    list: async (shelf) => [...open(shelf)].map(([key, { writtenAt }]) => ({ key, writtenAt })),
    read: async (shelf, key) => open(shelf).get(key)?.text,
    write: async (shelf, key, text) => put(shelf, key, text),
    async replace(shelf, key, expected, text) {
      if (open(shelf).get(key)?.text !== expected) return false;
      put(shelf, key, text);
      return true;
    },
    async move(shelf, key, toShelf, toKey) {
      const entry = open(shelf).get(key);
      open(shelf).delete(key);
      if (entry !== undefined) open(toShelf).set(toKey, entry);
    },
    remove: async (shelf, key) => void open(shelf).delete(key),
    locate: (shelf, key) => `${shelf}/${key}`,
  };
}
