import { ok, type Result, refuse } from "@pegbox/core";
import { PREFERENCES_SHELF } from "../../preference.ts";
import { isId } from "../../saves.ts";
import { shelvesOf } from "../../shelves.ts";
import type { Store } from "../../store.ts";
import { reasonOf } from "../../thinker.ts";
import { inBatches } from "../batches.ts";
import { localDate } from "../daily/date.ts";
import { CHRONICLES } from "../games.ts";
import { readShelf, STAGES } from "../history/shelfIndex.ts";
import { type Contents, checkExportSize, formatExport, readPreference } from "./file.ts";

export interface Exported {
  /** The file. The same games and preferences always give the same text. */
  readonly text: string;
  readonly games: number;
  readonly preferences: number;
  /** Records that would not open, and were left out. For `describeUnreadable`. */
  readonly unreadable: number;
}

/** "pegbox-2026-03-29.json" */
export function exportName(): string {
  return `pegbox-${localDate()}.json`;
}

/** Every record and preference. Seat tokens, screen state and caches stay behind. */
export async function exportAll(store: Store): Promise<Result<Exported>> {
  try {
    const [{ records, unreadable }, preferences] = await Promise.all([
      allRecords(store),
      allPreferences(store),
    ]);
    const size = checkExportSize(records.reduce((bytes, record) => bytes + record.length + 2, 0));
    if (!size.ok) return size;
    return ok({
      text: formatExport(preferences, records),
      games: records.length,
      preferences: Object.keys(preferences).length,
      unreadable,
    });
  } catch (error) {
    return refuse("unreadable-store", `Your games cannot be read (${reasonOf(error)}).`);
  }
}

async function allRecords(store: Store): Promise<{ records: string[]; unreadable: number }> {
  const records: string[][] = [];
  let unreadable = 0;
  for (const chronicle of CHRONICLES) {
    const shelves = shelvesOf(chronicle.game.name);
    for (const stage of STAGES) {
      const shelved = await readShelf(store, chronicle, stage);
      unreadable += shelved.unreadable;
      const lines = await inBatches(shelved.summaries.map(({ id }) => id).sort(), async (id) => {
        // Another window may have finished it since it was listed.
        const text =
          (await store.read(shelves[stage], id)) ?? (await store.read(shelves.finished, id));
        return text === undefined ? [] : [JSON.stringify({ ...JSON.parse(text.trim()), id })];
      });
      records.push(lines.flat());
    }
  }
  return { records: records.flat(), unreadable };
}

async function allPreferences(store: Store): Promise<Contents["preferences"]> {
  const keys = (await store.list(PREFERENCES_SHELF)).map(({ key }) => key);
  const entries = await inBatches(keys.filter(isId).sort(), async (key) => {
    const text = await store.read(PREFERENCES_SHELF, key);
    try {
      const preference = readPreference(JSON.parse(text ?? ""));
      return preference.ok ? [[key, preference.value] as const] : [];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries.flat());
}
