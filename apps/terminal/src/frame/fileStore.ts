import { readFileSync, statSync } from "node:fs";
import { mkdir, readdir, rename, rm, utimes } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Store, StoreEntry } from "@pegbox/play";
import writeFileAtomic from "write-file-atomic";
import { unlessMissing, withLock } from "./lock.ts";

const EXTENSION = ".json";

/** A shelf is a folder under `home`, and an entry is a file that is replaced whole or not at all. */
export function createFileStore(home: string): Store {
  const locate = (shelf: string, key: string): string => join(home, shelf, key + EXTENSION);

  async function putUp(shelf: string): Promise<void> {
    // Saves hold secret codes.
    await mkdir(join(home, shelf), { recursive: true, mode: 0o700 });
  }

  // Small reads and stats by the thousand are several times quicker without the thread pool.
  function read(shelf: string, key: string): Promise<string | undefined> {
    return unlessMissing(
      new Promise((resolve) => resolve(readFileSync(locate(shelf, key), "utf8"))),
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
    async list(shelf) {
      const folder = join(home, shelf);
      const names = (await unlessMissing(readdir(folder))) ?? [];
      return names.flatMap((name) => entryOf(folder, name));
    },
    async write(shelf, key, text, writtenAt) {
      await putUp(shelf);
      const file = locate(shelf, key);
      await writeFileAtomic(file, text);
      if (writtenAt === undefined) return;
      // The entry is written, whether or not this file system lets it be dated.
      await utimes(file, new Date(), new Date(writtenAt)).catch(() => {});
    },
    async replace(shelf, key, expected, text) {
      await putUp(shelf);
      return withLock(locate(shelf, key), async () => {
        if ((await read(shelf, key)) !== expected) return false;
        await writeFileAtomic(locate(shelf, key), text);
        return true;
      });
    },
    async move(shelf, key, toShelf, toKey) {
      await Promise.all([putUp(shelf), putUp(toShelf)]);
      const from = locate(shelf, key);
      await withLock(from, () => unlessMissing(rename(from, locate(toShelf, toKey))));
    },
    remove: (shelf, key) => rm(locate(shelf, key), { force: true }),
  };
}
