import { readFileSync, statSync } from "node:fs";
import { mkdir, readdir, rename, rm, utimes } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Store, StoreEntry } from "@pegbox/play";
import retry from "p-retry";
import writeFileAtomic from "write-file-atomic";
import { unlessMissing, withLock } from "./lock.ts";

const EXTENSION = ".json";

/** On Windows, a virus scanner or an indexer that has a file open blocks its renaming for a moment. */
function withRetries(change: () => Promise<void>): Promise<void> {
  return retry(change, {
    retries: 6,
    minTimeout: 20,
    shouldRetry: ({ error }) => /^(EPERM|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? ""),
  });
}

/** A collection is a folder under `home`, and an entry is a file that is replaced whole or not at all. */
export function createFileStore(home: string): Store {
  const locate = (collection: string, key: string): string =>
    join(home, collection, key + EXTENSION);

  async function makeFolder(collection: string): Promise<void> {
    // Saves hold secret codes.
    await mkdir(join(home, collection), { recursive: true, mode: 0o700 });
  }

  // Small reads and stats by the thousand are several times quicker without the thread pool.
  function read(collection: string, key: string): Promise<string | undefined> {
    return unlessMissing(
      new Promise((resolve) => resolve(readFileSync(locate(collection, key), "utf8"))),
    );
  }

  function entryOf(folder: string, name: string): StoreEntry[] {
    if (!name.endsWith(EXTENSION)) return [];
    const stats = statSync(folder + sep + name, { throwIfNoEntry: false });
    const key = name.slice(0, -EXTENSION.length);
    return stats?.isFile() ? [{ key, writtenAt: stats.mtimeMs }] : [];
  }

  return {
    locate,
    read,
    async list(collection) {
      const folder = join(home, collection);
      const names = (await unlessMissing(readdir(folder))) ?? [];
      return names.flatMap((name) => entryOf(folder, name));
    },
    async write(collection, key, text, writtenAt) {
      await makeFolder(collection);
      const file = locate(collection, key);
      await withRetries(() => writeFileAtomic(file, text));
      if (writtenAt === undefined) return;
      // The entry is written, whether or not this file system lets it be dated.
      await utimes(file, new Date(), new Date(writtenAt)).catch(() => {});
    },
    async replace(collection, key, expected, text) {
      await makeFolder(collection);
      return withLock(locate(collection, key), async () => {
        if ((await read(collection, key)) !== expected) return false;
        await withRetries(() => writeFileAtomic(locate(collection, key), text));
        return true;
      });
    },
    async move(collection, key, toCollection, toKey) {
      await Promise.all([makeFolder(collection), makeFolder(toCollection)]);
      const from = locate(collection, key);
      const to = locate(toCollection, toKey);
      await withLock(from, () => unlessMissing(withRetries(() => rename(from, to))));
    },
    remove: (collection, key) => withRetries(() => rm(locate(collection, key), { force: true })),
  };
}
