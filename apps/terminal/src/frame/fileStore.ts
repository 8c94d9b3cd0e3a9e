import { mkdir, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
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

  function read(shelf: string, key: string): Promise<string | undefined> {
    return unlessMissing(readFile(locate(shelf, key), "utf8"));
  }

  async function entryOf(shelf: string, key: string): Promise<StoreEntry[]> {
    const stats = await unlessMissing(stat(locate(shelf, key)));
    return stats?.isFile() ? [{ key, writtenAt: stats.mtimeMs }] : [];
  }

  return {
    locate,
    read,
    async list(shelf) {
      const names = (await unlessMissing(readdir(join(home, shelf)))) ?? [];
      const keys = names
        .filter((name) => name.endsWith(EXTENSION))
        .map((name) => name.slice(0, -EXTENSION.length));
      return (await Promise.all(keys.map((key) => entryOf(shelf, key)))).flat();
    },
    async write(shelf, key, text) {
      await putUp(shelf);
      await writeFileAtomic(locate(shelf, key), text);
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
