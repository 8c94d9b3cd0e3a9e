import { formatRecord, type GameRecord, type GameTypes } from "@pegbox/core";
import { freshId } from "./fresh.ts";
import { shelvesOf } from "./shelves.ts";
import type { Store } from "./store.ts";
import { reasonOf } from "./thinker.ts";

export interface SaveReport {
  /** Changes when another window has played on from the same save. */
  readonly id: string;
  readonly warning: string | null;
}

/** Keeps one match saved. While a write is under way, only the newest of those waiting is kept. */
export interface Saver<T extends GameTypes> {
  saveRecord(record: GameRecord<T>, over: boolean): void;
  saveScreenState(state: unknown): void;
  /** Resolves when nothing is waiting. It never rejects. */
  flush(): Promise<void>;
}

const FORKED =
  "This game went on in another window, so this one is now saved as a game of its own.";

export function createSaver<T extends GameTypes>(
  store: Store,
  first: { readonly record: GameRecord<T>; readonly text?: string },
  report: (report: SaveReport) => void,
): Saver<T> {
  const shelves = shelvesOf(first.record.game);
  let id = first.record.id;
  let stored = first.text;
  let failing = false;
  let finished = false;
  let queue = Promise.resolve();
  const waiting = new Map<string, () => Promise<void>>();

  function enqueue(kind: string, write: () => Promise<void>): void {
    waiting.set(kind, write);
    queue = queue.then(() => {
      const newest = waiting.get(kind);
      waiting.delete(kind);
      return newest?.();
    });
  }

  async function writeRecord(record: GameRecord<T>, over: boolean): Promise<void> {
    let text = formatRecord({ ...record, id });
    if (!(await store.replace(shelves.open, id, stored, text))) {
      id = freshId(Date.now());
      stored = undefined;
      text = formatRecord({ ...record, id });
      await store.write(shelves.open, id, text);
      report({ id, warning: FORKED });
    } else if (failing) {
      report({ id, warning: null });
    }
    stored = text;
    failing = false;
    if (!over) return;
    finished = true;
    await store.move(shelves.open, id, shelves.finished, id);
    await store.remove(shelves.screens, id);
  }

  function warn(error: unknown): void {
    failing = true;
    report({ id, warning: `This game is not being saved (${reasonOf(error)}). You can play on.` });
  }

  async function writeScreenState(state: unknown): Promise<void> {
    if (stored === undefined || finished) return;
    // Losing it loses no game, and the record's own write gives any warning that is due.
    await store.write(shelves.screens, id, JSON.stringify(state)).catch(() => {});
  }

  return {
    saveRecord: (record, over) => enqueue("record", () => writeRecord(record, over).catch(warn)),
    saveScreenState: (state) => enqueue("screen", () => writeScreenState(state)),
    flush: () => queue,
  };
}
