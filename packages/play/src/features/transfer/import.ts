import {
  formatRecord,
  type GameRecord,
  type GameTypes,
  messageOf,
  ok,
  parseRecord,
  quote,
  type Result,
  readRecord,
  refuse,
  replay,
} from "@pegbox/core";
import { m, t } from "@pegbox/messages/transfer";
import { inBatches } from "../../frame/batches.ts";
import { collectionsOf } from "../../frame/collections.ts";
import { groupBy } from "../../frame/history/chart.ts";
import { STAGES } from "../../frame/history/findSave.ts";
import { type GameHistories, loadAdapters } from "../../frame/history/gameHistory.ts";
import { helpIn, summarize } from "../../frame/history/summarize.ts";
import type { Summary } from "../../frame/history/summary.ts";
import { readCollections } from "../../frame/history/summaryIndex.ts";
import type { AnyHistoryAdapter } from "../../frame/historyAdapter.ts";
import { reasonOf } from "../../frame/jobRunner.ts";
import type { Store } from "../../frame/store.ts";
import { applyAll, type Change } from "./changes.ts";
import { type Contents, parseExport } from "./file.ts";
import { merge, rootOf } from "./merge.ts";
import { type PreferencePlan, planPreferences } from "./preferences.ts";
import { planProgress } from "./progress.ts";

export interface Imported {
  /** Games that were new here, among them any that had gone another way under the same id. */
  readonly added: number;
  /** Games that the file had played further. */
  readonly updated: number;
  /** Games that were here already, as far on or further. */
  readonly unchanged: number;
  /** Preferences that had not been set here. The settings count as one. */
  readonly preferences: number;
  /** Puzzles that the file had solved and this device had not, or less well, if there are any. */
  readonly puzzles?: number;
  /** The names of the preferences and settings that are set otherwise here, and were left so. */
  readonly kept: readonly string[];
}

interface Incoming {
  readonly record: GameRecord<GameTypes>;
  readonly summary: Summary;
}

/** A record as it stands in a collection. It is null if it will not open. */
interface StoredRecord {
  readonly collection: string;
  readonly key: string;
  readonly text: string | undefined;
  readonly record: GameRecord<GameTypes> | null;
}

interface MergePlan {
  readonly changes: Change[];
  readonly summaries: Summary[];
  readonly updated: number;
}

/** Merges an exported file into the store: all of it, or with a refusal none. The signal stops it. */
export async function importAll(
  store: Store,
  games: GameHistories,
  file: Uint8Array | string,
  signal?: AbortSignal,
): Promise<Result<Imported>> {
  const contents = parseExport(file);
  if (!contents.ok) return contents;
  const adapters = await loadAdapters(games);
  const incoming = checkAll(adapters, contents.value.records);
  if (!incoming.ok) return incoming;

  let merged: MergePlan[];
  let preferences: PreferencePlan;
  let progress: Change[];
  try {
    const byGame = groupBy(incoming.value, ({ record }) => record.game);
    const plans = adapters.map((each) => planGame(store, each, byGame.get(each.game.name) ?? []));
    merged = (await Promise.all(plans)).flat();
    preferences = await planPreferences(store, contents.value.preferences);
    progress = await planProgress(store, contents.value.progress ?? {});
  } catch (error) {
    return refuse("unreadable-store", m.unreadableStore({ reason: reasonOf(error) }));
  }
  const changes = merged
    .flatMap((each) => each.changes)
    .sort((a, b) => (a.writtenAt ?? 0) - (b.writtenAt ?? 0));
  const applied = await applyAll(store, [...changes, ...preferences.changes, ...progress], signal);
  if (!applied.ok) return applied;

  const summaries = merged.flatMap((each) => each.summaries);
  await indexAll(store, adapters, summaries);
  const updated = merged.reduce((count, each) => count + each.updated, 0);
  return ok({
    added: summaries.length - updated,
    updated,
    unchanged: incoming.value.length - summaries.length,
    preferences: preferences.changes.length,
    ...(progress.length > 0 && { puzzles: progress.length }),
    kept: preferences.kept,
  });
}

export function describeImport(imported: Imported): string {
  const { added, updated, unchanged, preferences, puzzles, kept } = imported;
  const things = [
    added > 0 && m.newGames({ count: added }),
    updated > 0 && m.laterMoves({ count: updated }),
    puzzles !== undefined && m.puzzles({ count: puzzles }),
    preferences > 0 && m.preferences({ count: preferences }),
  ].filter((thing) => thing !== false);
  return [
    things.length === 0 ? t.nothingNew() : t.imported({ things }),
    unchanged > 0 && t.unchanged({ count: unchanged }),
    kept.length > 0 && t.kept({ count: kept.length }),
  ]
    .filter(Boolean)
    .join(" ");
}

function checkAll(
  adapters: readonly AnyHistoryAdapter[],
  records: Contents["records"],
): Result<Incoming[]> {
  const incoming: Incoming[] = [];
  for (const [at, data] of records.entries()) {
    const checked = check(adapters, data);
    if (!checked.ok) {
      const { error } = checked;
      return refuse(error.code, m.badGame({ place: at + 1, reason: messageOf(error) }));
    }
    incoming.push(checked.value);
  }
  return ok(incoming);
}

function check(
  adapters: readonly AnyHistoryAdapter[],
  data: Contents["records"][number],
): Result<Incoming> {
  const adapter = adapters.find(({ game }) => game.name === data.game);
  if (adapter === undefined) {
    return refuse("other-game", m.unknownGame({ name: quote(data.game) }));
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
  { game }: AnyHistoryAdapter,
  incoming: readonly Incoming[],
): Promise<MergePlan[]> {
  if (incoming.length === 0) return [];
  const listings = await inBatches(STAGES, async (stage) => {
    const collection = collectionsOf(game.name)[stage];
    return (await store.list(collection)).map(({ key }) => ({ collection, key }));
  });
  const here = groupBy(listings.flat(), ({ key }) => rootOf(key));
  const byRoot = groupBy(incoming, ({ record }) => rootOf(record.id));
  return inBatches([...byRoot], async ([root, related]) => {
    const storedRecords = await inBatches(here.get(root) ?? [], async ({ collection, key }) => {
      const text = await store.read(collection, key);
      const record = parseRecord(game, text ?? "");
      return { collection, key, text, record: record.ok ? { ...record.value, id: key } : null };
    });
    return planMerge(related, storedRecords);
  });
}

/** Merges the incoming records that share a root with the records that are here under it. */
function planMerge(
  related: readonly Incoming[],
  storedRecords: readonly StoredRecord[],
): MergePlan {
  const records = new Map(
    storedRecords.flatMap(({ key, record }) => (record ? [[key, record]] : [])),
  );
  const taken = new Set(storedRecords.map(({ key }) => key));
  const written = new Map<string, Incoming>();
  for (const each of related) {
    const record = merge(each.record, [...records.values()], taken);
    if (record === null) continue;
    const { id } = record;
    records.set(id, record);
    taken.add(id);
    // Merging may have added help.
    written.set(id, { record, summary: { ...each.summary, id, ...helpIn(record) } });
  }
  const changes = [...written].flatMap(([key, { record, summary }]): Change[] => {
    const collection = collectionsOf(record.game)[summary.over ? "finished" : "open"];
    const old = storedRecords.filter((stored) => stored.key === key);
    const from = old.find((stored) => stored.collection === collection)?.text;
    const writtenAt = Math.max(0, Math.min(summary.playedAt, Date.now()));
    const outgrown = old.filter((stored) => stored.collection !== collection && summary.over);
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
async function indexAll(
  store: Store,
  adapters: readonly AnyHistoryAdapter[],
  summaries: readonly Summary[],
): Promise<void> {
  const byGame = groupBy(summaries, ({ game }) => game);
  for (const adapter of adapters) {
    const known = new Map(byGame.get(adapter.game.name)?.map((each) => [each.id, each]));
    if (known.size > 0) await readCollections(store, adapter, known).catch(() => {});
  }
}
