import type { GameTypes } from "@pegbox/core";
import { type Message, sayIfKnown } from "@pegbox/messages";
import { inBatches } from "../batches.ts";
import { defineCache } from "../cache.ts";
import { collectionsOf } from "../collections.ts";
import type { HistoryAdapter } from "../historyAdapter.ts";
import type { Store } from "../store.ts";
import { markRepeats } from "./attempts.ts";
import { readSave, STAGES, type Stage } from "./findSave.ts";
import { summarize } from "./summarize.ts";
import type { Summary } from "./summary.ts";

/** Raise it when a summary's fields change. A game adds its own `revision`. */
const INDEX_FORMAT = 2;

const knownCodes = new Set<string>();

/** A record that would not open has no summary, and is not tried again until it changes. */
type Line<Facts> = readonly [key: string, writtenAt: number, summary: Summary<Facts> | null];

export interface Collected<Facts> {
  readonly summaries: Summary<Facts>[];
  /** Records that are damaged, or from a newer Pegbox. */
  readonly unreadable: number;
}

/** Summaries of records that have just been written, by id, to save reading them back. */
type Known<Facts> = ReadonlyMap<string, Summary<Facts>>;

/**
 * The summaries of one collection, in no order. The index is compared with the collection's listing each time
 * it is read, so play never has to keep it up, and only what has changed is opened.
 */
export async function readCollection<T extends GameTypes, Facts>(
  store: Store,
  adapter: HistoryAdapter<T, Facts>,
  stage: Stage,
  known?: Known<Facts>,
): Promise<Collected<Facts>> {
  const { name } = adapter.game;
  const format = INDEX_FORMAT + (adapter.revision ?? 0);
  const index = defineCache<Line<Facts>[]>(`${name}-${stage}`, format);
  const [entries, kept = []] = await Promise.all([
    store.list(collectionsOf(name)[stage]),
    index.read(store),
  ]);
  const byKey = new Map(kept.map((line) => [line[0], line]));
  const lines: Line<Facts>[] = [];
  const changed = entries.filter(({ key, writtenAt }) => {
    const line = byKey.get(key);
    if (line?.[1] !== writtenAt || known?.has(key) || !canBeWorded(line[2])) return true;
    lines.push(line);
    return false;
  });
  let unread = 0;
  await inBatches(changed, async ({ key, writtenAt }) => {
    try {
      const save = known?.has(key) ? null : await readSave(store, adapter.game, stage, key);
      lines.push([key, writtenAt, known?.get(key) ?? (save && summarize(adapter, save))]);
    } catch {
      // The store may do better next time, so the index is not told.
      unread++;
    }
  });
  if (changed.length > unread || lines.length !== kept.length) await index.write(store, lines);
  const summaries = lines.flatMap(([, , summary]) => summary ?? []);
  return { summaries, unreadable: lines.length - summaries.length + unread };
}

/** Another version of Pegbox may have written a line with codes that this one lacks. */
function canBeWorded(summary: Summary | null): boolean {
  if (summary === null) return true;
  const { rules, result, tags = [] } = summary;
  return isKnown(rules) && isKnown(result) && tags.every(isKnown);
}

/** Wording thousands of lines would be slow, so each code is tried once. */
function isKnown(message: Message): boolean {
  if (!knownCodes.has(message.code) && sayIfKnown(message) === undefined) return false;
  knownCodes.add(message.code);
  return Object.values(message.params ?? {}).every(
    (param) => typeof param !== "object" || !("code" in param) || isKnown(param),
  );
}

/** Both collections of a game. */
export async function readCollections<T extends GameTypes, Facts>(
  store: Store,
  adapter: HistoryAdapter<T, Facts>,
  known?: Known<Facts>,
): Promise<Collected<Facts>> {
  return together(await Promise.all(STAGES.map((at) => readCollection(store, adapter, at, known))));
}

/** A game's matches as the history lists them and the statistics count them. */
export async function readPlayed<T extends GameTypes, Facts>(
  store: Store,
  adapter: HistoryAdapter<T, Facts>,
): Promise<Collected<Facts>> {
  const { summaries, unreadable } = await readCollections(store, adapter);
  return { summaries: markRepeats(summaries.filter(({ begun }) => begun)), unreadable };
}

export function together<Facts>(collections: readonly Collected<Facts>[]): Collected<Facts> {
  return {
    summaries: collections.flatMap(({ summaries }) => summaries),
    unreadable: collections.reduce((sum, { unreadable }) => sum + unreadable, 0),
  };
}
