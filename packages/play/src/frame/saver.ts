import { formatRecord, type GameRecord, type GameTypes, isTouched } from "@pegbox/core";
import { t } from "@pegbox/messages/match";
import { collectionsOf } from "./collections.ts";
import { freshId } from "./fresh.ts";
import { reasonOf } from "./jobRunner.ts";
import type { Store } from "./store.ts";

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
  /** Tries a failed save once more, and removes what is of no further use. It never rejects. */
  close(): Promise<void>;
}

type Part = "record" | "screen";

/** A daily or a challenge is found again by how its id begins. */
const ID_STEM = /^(daily-[\d-]{10}|challenge-[0-9a-f]{8})-/;

export function createSaver<T extends GameTypes>(
  store: Store,
  first: { readonly record: GameRecord<T>; readonly text?: string; readonly over: boolean },
  report: (report: SaveReport) => void,
): Saver<T> {
  const collections = collectionsOf(first.record.game);
  let id = first.record.id;
  let stored = first.text;
  let touched = isTouched(first.record);
  let failed: (() => void) | undefined;
  let finished = first.over;
  let queue = Promise.resolve();
  let waiting: Partial<Record<Part, () => Promise<void>>> = {};

  function enqueue(part: Part, write: () => Promise<void>): void {
    waiting[part] = write;
    queue = queue.then(async () => {
      const { record, screen } = waiting;
      waiting = {};
      // In this order, so that a stored screen never speaks of a move that is not stored.
      await record?.();
      await screen?.();
    });
  }

  async function writeRecord(record: GameRecord<T>, over: boolean): Promise<void> {
    let text = formatRecord({ ...record, id });
    const written =
      (await store.replace(collections.open, id, stored, text)) ||
      // Another window may have cleared it away as never played.
      (!touched &&
        (await store.read(collections.finished, id)) === undefined &&
        (await store.replace(collections.open, id, undefined, text)));
    if (!written) {
      id = (ID_STEM.exec(id)?.[0] ?? "") + freshId(Date.now());
      stored = undefined;
      text = formatRecord({ ...record, id });
      await store.write(collections.open, id, text);
      report({ id, warning: t.forked() });
    } else if (failed !== undefined) {
      report({ id, warning: null });
    }
    stored = text;
    touched = isTouched(record);
    finished = over;
    if (over) await store.move(collections.open, id, collections.finished, id);
    failed = undefined;
  }

  function saveRecord(record: GameRecord<T>, over: boolean): void {
    enqueue("record", () =>
      writeRecord(record, over).catch((error: unknown) => {
        failed = () => saveRecord(record, over);
        report({ id, warning: t.notSaved({ why: reasonOf(error) }) });
      }),
    );
  }

  async function writeScreenState(state: unknown): Promise<void> {
    if (stored === undefined) return;
    // Losing it loses no game, and the record's own write gives any warning that is due.
    await store.write(collections.screens, id, JSON.stringify(state)).catch(() => {});
  }

  return {
    saveRecord,
    saveScreenState: (state) => enqueue("screen", () => writeScreenState(state)),
    flush: () => queue,
    async close() {
      await queue;
      failed?.();
      await queue;
      // It was kept only so that a reload would show the result as it was.
      if (finished) await store.remove(collections.screens, id).catch(() => {});
    },
  };
}
