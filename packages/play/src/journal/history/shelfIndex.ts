import type { GameTypes } from "@pegbox/core";
import { findFinished, findOpen, isId, loadSave, type Save } from "../../saves.ts";
import { shelvesOf } from "../../shelves.ts";
import type { Store } from "../../store.ts";
import { inBatches } from "../batches.ts";
import { defineCache } from "../cache.ts";
import type { Chronicle } from "../chronicle.ts";
import { markRepeats } from "./attempts.ts";
import { type Summary, summarize } from "./summary.ts";

/** Raise it when a summary's fields or any game's account change. */
const INDEX_FORMAT = 2;

export type Stage = "open" | "finished";

export const STAGES: readonly Stage[] = ["finished", "open"];

/** A record that would not open has no summary, and is not tried again until it changes. */
type Line<Facts> = readonly [key: string, writtenAt: number, summary: Summary<Facts> | null];

export interface Shelved<Facts> {
  readonly summaries: Summary<Facts>[];
  /** Records that are damaged, or from a newer Pegbox. */
  readonly unreadable: number;
}

/** Summaries of records that have just been written, by id, to save reading them back. */
type Known<Facts> = ReadonlyMap<string, Summary<Facts>>;

/**
 * The summaries of one shelf, in no order. The index is compared with the shelf's listing each time
 * it is read, so play never has to keep it up, and only what has changed is opened.
 */
export async function readShelf<T extends GameTypes, Facts>(
  store: Store,
  chronicle: Chronicle<T, Facts>,
  stage: Stage,
  known?: Known<Facts>,
): Promise<Shelved<Facts>> {
  const { name } = chronicle.game;
  const index = defineCache<Line<Facts>[]>(`${name}-${stage}`, INDEX_FORMAT);
  const [entries, kept = []] = await Promise.all([
    store.list(shelvesOf(name)[stage]),
    index.read(store),
  ]);
  const byKey = new Map(kept.map((line) => [line[0], line]));
  const lines: Line<Facts>[] = [];
  const changed = entries.filter(({ key, writtenAt }) => {
    const line = byKey.get(key);
    if (line?.[1] !== writtenAt || known?.has(key)) return true;
    lines.push(line);
    return false;
  });
  let unread = 0;
  await inBatches(changed, async ({ key, writtenAt }) => {
    try {
      const save = known?.has(key) ? null : await readSave(store, chronicle, stage, key);
      lines.push([key, writtenAt, known?.get(key) ?? (save && summarize(chronicle, save))]);
    } catch {
      // The store may do better next time, so the index is not told.
      unread++;
    }
  });
  if (changed.length > unread || lines.length !== kept.length) await index.write(store, lines);
  const summaries = lines.flatMap(([, , summary]) => summary ?? []);
  return { summaries, unreadable: lines.length - summaries.length + unread };
}

/** Both shelves of a game. */
export async function readShelves<T extends GameTypes, Facts>(
  store: Store,
  chronicle: Chronicle<T, Facts>,
  known?: Known<Facts>,
): Promise<Shelved<Facts>> {
  return together(await Promise.all(STAGES.map((at) => readShelf(store, chronicle, at, known))));
}

/** A game's matches as the history lists them and the statistics count them. */
export async function readPlayed<T extends GameTypes, Facts>(
  store: Store,
  chronicle: Chronicle<T, Facts>,
): Promise<Shelved<Facts>> {
  const { summaries, unreadable } = await readShelves(store, chronicle);
  return { summaries: markRepeats(summaries.filter(({ begun }) => begun)), unreadable };
}

export function together<Facts>(shelves: readonly Shelved<Facts>[]): Shelved<Facts> {
  return {
    summaries: shelves.flatMap(({ summaries }) => summaries),
    unreadable: shelves.reduce((sum, { unreadable }) => sum + unreadable, 0),
  };
}

/** Null if it is gone or will not open. A record goes by the name under which it is shelved. */
async function readSave<T extends GameTypes>(
  store: Store,
  { game }: Pick<Chronicle<T, unknown>, "game">,
  stage: Stage,
  id: string,
): Promise<Save<T> | null> {
  const text = isId(id) ? await store.read(shelvesOf(game.name)[stage], id) : undefined;
  const loaded = loadSave(game, text ?? "");
  return loaded.ok ? { ...loaded.value, record: { ...loaded.value.record, id } } : null;
}

/** The match with this id, finished or not. */
export async function findSave<T extends GameTypes>(
  store: Store,
  chronicle: Pick<Chronicle<T, unknown>, "game">,
  id: string,
): Promise<Save<T> | null> {
  return (
    (await readSave(store, chronicle, "finished", id)) ?? readSave(store, chronicle, "open", id)
  );
}

/** As `findSave`, but with its screen state, ready to be shown or played on. */
export async function reopen<T extends GameTypes>(
  store: Store,
  { game }: Pick<Chronicle<T, unknown>, "game">,
  id: string,
): Promise<Save<T> | null> {
  return (await findOpen(store, game, id)).save ?? findFinished(store, game, id);
}
