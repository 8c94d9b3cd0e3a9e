// A test can leave a page within a millisecond of a move, before IndexedDB commits it. No person can.
import type { Page } from "@playwright/test";

/** Runs in the page, before its own scripts. */
export function watchWrites() {
  const open = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...request) {
    const begun = transaction.apply(this, request);
    const ended = new Promise((end) => {
      begun.addEventListener("complete", end);
      begun.addEventListener("abort", end);
    }).then(() => open.delete(ended));
    open.add(ended);
    return begun;
  };
  window.writesDone = async () => {
    // One write leads to the next, and bots may never stop.
    for (let round = 0; round < 20 && open.size > 0; round++) {
      await Promise.all(open);
      await scheduler.yield();
    }
  };
}

export function leaveAfterWrites(page: Page) {
  for (const way of ["goto", "reload"]) {
    const leave = page[way].bind(page);
    page[way] = async (...request) => {
      // A page that is already leaving has nothing to wait for.
      await page.evaluate(() => window.writesDone?.()).catch(() => {});
      return leave(...request);
    };
  }
}
