import { ok, type Result, refuse } from "@pegbox/core";
import { m, t } from "@pegbox/messages/transfer";
import { inBatches } from "../../frame/batches.ts";
import { collectionsOf } from "../../frame/collections.ts";
import { localDate } from "../../frame/history/date.ts";
import { STAGES } from "../../frame/history/findSave.ts";
import { type GameHistories, loadAdapters } from "../../frame/history/gameHistory.ts";
import { readCollection } from "../../frame/history/summaryIndex.ts";
import { reasonOf } from "../../frame/jobRunner.ts";
import { PREFERENCES_COLLECTION } from "../../frame/preference.ts";
import { readProgress } from "../../frame/progress.ts";
import { isId } from "../../frame/saves.ts";
import type { Store } from "../../frame/store.ts";
import { type Contents, checkExportSize, formatExport, readPreference } from "./file.ts";

export interface Exported {
  /** The file. The same games and preferences always give the same text. */
  readonly text: string;
  readonly games: number;
  readonly preferences: number;
  /** Solved puzzles, if there are any. */
  readonly puzzles?: number;
  /** Records that would not open, and were left out. For `describeUnreadable`. */
  readonly unreadable: number;
}

/** "pegbox-2026-03-29.json" */
export function exportName(): string {
  return `pegbox-${localDate()}.json`;
}

/** Every record, preference and solved puzzle. Seat tokens, screen state and caches stay behind. */
export async function exportAll(store: Store, games: GameHistories): Promise<Result<Exported>> {
  try {
    const [{ records, unreadable }, preferences, progress] = await Promise.all([
      allRecords(store, games),
      allPreferences(store),
      readProgress(store),
    ]);
    const size = checkExportSize(records.reduce((bytes, record) => bytes + record.length + 2, 0));
    if (!size.ok) return size;
    const puzzles = Object.keys(progress).length;
    return ok({
      text: formatExport(preferences, records, puzzles > 0 ? progress : undefined),
      games: records.length,
      preferences: Object.keys(preferences).length,
      ...(puzzles > 0 && { puzzles }),
      unreadable,
    });
  } catch (error) {
    return refuse("unreadable-store", m.unreadableStore({ reason: reasonOf(error) }));
  }
}

export function describeExportedPuzzles(count: number | undefined): string | null {
  return count === undefined ? null : t.exportedPuzzles({ count });
}

async function allRecords(
  store: Store,
  games: GameHistories,
): Promise<{ records: string[]; unreadable: number }> {
  const records: string[][] = [];
  let unreadable = 0;
  for (const adapter of await loadAdapters(games)) {
    const collections = collectionsOf(adapter.game.name);
    for (const stage of STAGES) {
      const collected = await readCollection(store, adapter, stage);
      unreadable += collected.unreadable;
      const lines = await inBatches(collected.summaries.map(({ id }) => id).sort(), async (id) => {
        // Another window may have finished it since it was listed.
        const text =
          (await store.read(collections[stage], id)) ??
          (await store.read(collections.finished, id));
        return text === undefined ? [] : [JSON.stringify({ ...JSON.parse(text.trim()), id })];
      });
      records.push(lines.flat());
    }
  }
  return { records: records.flat(), unreadable };
}

async function allPreferences(store: Store): Promise<Contents["preferences"]> {
  const keys = (await store.list(PREFERENCES_COLLECTION)).map(({ key }) => key);
  const entries = await inBatches(keys.filter(isId).sort(), async (key) => {
    const text = await store.read(PREFERENCES_COLLECTION, key);
    try {
      const preference = readPreference(JSON.parse(text ?? ""));
      return preference.ok ? [[key, preference.value] as const] : [];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries.flat());
}
