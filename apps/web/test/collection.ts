import type { Page } from "@playwright/test";

/** The texts on a collection, after putting `text` in place of each if it is given. */
export function collection(page: Page, name: string, text?: string) {
  return page.evaluate(
    async ([name, text]) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      // Opening it first would make it, empty.
      if ((await indexedDB.databases()).length === 0) return [];
      const database = await done(indexedDB.open("pegbox"));
      const store = database.transaction("entries", "readwrite").objectStore("entries");
      const entries = (await done(store.getAll())).filter((entry) => entry.shelf === name);
      if (text) await Promise.all(entries.map((entry) => done(store.put({ ...entry, text }))));
      database.close();
      return entries.map((entry) => entry.text);
    },
    [name, text],
  );
}
