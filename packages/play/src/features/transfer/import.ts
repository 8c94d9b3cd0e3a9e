import {
  formatRecord,
  type GameRecord,
  type GameTypes,
  listed,
  ok,
  parseRecord,
  plural,
  quote,
  type Result,
  readRecord,
  refuse,
  replay,
  thousands,
} from "@pegbox/core";
import { inBatches } from "../../frame/batches.ts";
import { collectionsOf } from "../../frame/collections.ts";
import type { HistoryAdapter } from "../../frame/historyAdapter.ts";
import { reasonOf } from "../../frame/jobRunner.ts";
import type { Store } from "../../frame/store.ts";
import { HISTORY_ADAPTERS } from "../../games.ts";
import { helpIn, type Summary, summarize } from "../history/summary.ts";
import { readCollections, STAGES } from "../history/summaryIndex.ts";
import { groupBy } from "../statistics/chart.ts";
import { applyAll, type Change } from "./changes.ts";
import { type Contents, parseExport } from "./file.ts";
import { merge, rootOf } from "./merge.ts";
import { type PreferencePlan, planPreferences } from "./preferences.ts";

export interface Imported {
  /** Games that were new here, among them any that had gone another way under the same id. */
  readonly added: number;
  /** Games that the file had played further. */
  readonly updated: number;
  /** Games that were here already, as far on or further. */
  readonly unchanged: number;
  /** Preferences that had not been set here. The settings count as one. */
  readonly preferences: number;
  /** The names of the preferences and settings that are set otherwise here, and were left so. */
  readonly kept: readonly string[];
}

interface Arrival {
  readonly record: GameRecord<GameTypes>;
  readonly summary: Summary;
}

/** A record as it stands on a collection. It is null if it will not open. */
interface StoredRecord {
  readonly collection: string;
  readonly key: string;
  readonly text: string | undefined;
  readonly record: GameRecord<GameTypes> | null;
}

interface Settled {
  readonly changes: Change[];
  readonly summaries: Summary[];
  readonly updated: number;
}

/** Merges an exported file into the store: all of it, or with a refusal none. The signal stops it. */
export async function importAll(
  store: Store,
  file: Uint8Array | string,
  signal?: AbortSignal,
): Promise<Result<Imported>> {
  const contents = parseExport(file);
  if (!contents.ok) return contents;
  const arrivals = checkAll(contents.value.records);
  if (!arrivals.ok) return arrivals;

  let settled: Settled[];
  let preferences: PreferencePlan;
  try {
    const byGame = groupBy(arrivals.value, ({ record }) => record.game);
    const plans = HISTORY_ADAPTERS.map((each) =>
      planGame(store, each, byGame.get(each.game.name) ?? []),
    );
    settled = (await Promise.all(plans)).flat();
    preferences = await planPreferences(store, contents.value.preferences);
  } catch (error) {
    return refuse("unreadable-store", `Your games cannot be read (${reasonOf(error)}).`);
  }
  const changes = settled
    .flatMap((each) => each.changes)
    .sort((a, b) => (a.writtenAt ?? 0) - (b.writtenAt ?? 0));
  const applied = await applyAll(store, [...changes, ...preferences.changes], signal);
  if (!applied.ok) return applied;

  const summaries = settled.flatMap((each) => each.summaries);
  await indexAll(store, summaries);
  const updated = settled.reduce((count, each) => count + each.updated, 0);
  return ok({
    added: summaries.length - updated,
    updated,
    unchanged: arrivals.value.length - summaries.length,
    preferences: preferences.changes.length,
    kept: preferences.kept,
  });
}

export function describeImport({ added, updated, unchanged, preferences, kept }: Imported): string {
  const done = [
    added > 0 && plural(added, "new game"),
    updated > 0 && `later moves of ${plural(updated, "game")}`,
    preferences > 0 && plural(preferences, "preference"),
  ].filter((part) => part !== false);
  const had = `${thousands(unchanged)} of the file's games ${unchanged === 1 ? "was" : "were"}`;
  const table =
    done.length === 0 ? "There was nothing new to import." : `Imported ${listed(done)}.`;
  return [
    table,
    unchanged > 0 && `${had} here already.`,
    kept.length > 0 && `Kept ${plural(kept.length, "preference")} that you had set otherwise here.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function checkAll(records: Contents["records"]): Result<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const [at, data] of records.entries()) {
    const arrival = check(data);
    if (!arrival.ok) {
      const { code, reason } = arrival.error;
      return refuse(code, `Game ${thousands(at + 1)} of the file cannot be imported. ${reason}`);
    }
    arrivals.push(arrival.value);
  }
  return ok(arrivals);
}

function check(data: Contents["records"][number]): Result<Arrival> {
  const adapter = HISTORY_ADAPTERS.find(({ game }) => game.name === data.game);
  if (adapter === undefined) {
    return refuse("other-game", `This Pegbox has no game called ${quote(data.game)}.`);
  }
  const record = readRecord(adapter.game, data);
  if (!record.ok) return record;
  const state = replay(adapter.game, record.value);
  if (!state.ok) return state;
  const save = { record: record.value, state: state.value };
  return ok({ record: save.record, summary: summarize(adapter, save) });
}

async function planGame(
  store: Store,
  { game }: HistoryAdapter<GameTypes, unknown>,
  arrivals: readonly Arrival[],
): Promise<Settled[]> {
  if (arrivals.length === 0) return [];
  const listings = await inBatches(STAGES, async (stage) => {
    const collection = collectionsOf(game.name)[stage];
    return (await store.list(collection)).map(({ key }) => ({ collection, key }));
  });
  const here = groupBy(listings.flat(), ({ key }) => rootOf(key));
  const families = groupBy(arrivals, ({ record }) => rootOf(record.id));
  return inBatches([...families], async ([root, family]) => {
    const storedRecords = await inBatches(here.get(root) ?? [], async ({ collection, key }) => {
      const text = await store.read(collection, key);
      const record = parseRecord(game, text ?? "");
      return { collection, key, text, record: record.ok ? { ...record.value, id: key } : null };
    });
    return settle(family, storedRecords);
  });
}

/** Merges the arrivals that share a root with the records that are here under it. */
function settle(family: readonly Arrival[], storedRecords: readonly StoredRecord[]): Settled {
  const records = new Map(
    storedRecords.flatMap(({ key, record }) => (record ? [[key, record]] : [])),
  );
  const taken = new Set(storedRecords.map(({ key }) => key));
  const written = new Map<string, Arrival>();
  for (const arrival of family) {
    const record = merge(arrival.record, [...records.values()], taken);
    if (record === null) continue;
    const { id } = record;
    records.set(id, record);
    taken.add(id);
    // Merging may have added help.
    written.set(id, { record, summary: { ...arrival.summary, id, ...helpIn(record) } });
  }
  const changes = [...written].flatMap(([key, { record, summary }]): Change[] => {
    const collection = collectionsOf(record.game)[summary.over ? "finished" : "open"];
    const old = storedRecords.filter((storedRecord) => storedRecord.key === key);
    const from = old.find((storedRecord) => storedRecord.collection === collection)?.text;
    const writtenAt = Math.max(0, Math.min(summary.playedAt, Date.now()));
    const outgrown = old.filter(
      (storedRecord) => storedRecord.collection !== collection && summary.over,
    );
    return [
      { collection, key, from, to: formatRecord(record), writtenAt },
      ...outgrown.map((each) => ({
        collection: each.collection,
        key,
        from: each.text,
        to: undefined,
      })),
    ];
  });
  return {
    changes,
    summaries: [...written.values()].map(({ summary }) => summary),
    updated: [...written.keys()].filter((id) => storedRecords.some(({ key }) => key === id)).length,
  };
}

/** Every record has just been played through, so the statistics need not do it again. */
async function indexAll(store: Store, summaries: readonly Summary[]): Promise<void> {
  const byGame = groupBy(summaries, ({ game }) => game);
  for (const adapter of HISTORY_ADAPTERS) {
    const known = new Map(byGame.get(adapter.game.name)?.map((each) => [each.id, each]));
    if (known.size > 0) await readCollections(store, adapter, known).catch(() => {});
  }
}
