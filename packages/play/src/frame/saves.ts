import {
  type Game,
  type GameRecord,
  type GameTypes,
  isTouched,
  ok,
  parseRecord,
  type Result,
  replay,
} from "@pegbox/core";
import { t } from "@pegbox/messages/match";
import { collectionsOf } from "./collections.ts";
import { reasonOf } from "./jobRunner.ts";
import type { Store, StoreEntry } from "./store.ts";

/** A record that has been checked and played through. */
export interface Save<T extends GameTypes> {
  readonly record: GameRecord<T>;
  readonly state: T["state"];
  /** As it was read, so that a later write can tell whether another window got there first. */
  readonly text?: string;
  readonly screenState?: unknown;
}

export interface Found<T extends GameTypes> {
  readonly save: Save<T> | null;
  /** What to tell the player about saves that would not open. */
  readonly warning: string | null;
}

/** When a game was last left unfinished, without playing it through. Null if it never was. */
export async function lastOpenAt(store: Store, game: string): Promise<number | null> {
  const entries = await latestPlayedFirst(store, collectionsOf(game).open).catch(() => []);
  const times = entries.map(({ playedAt, writtenAt }) => playedAt ?? writtenAt);
  return times.length === 0 ? null : Math.max(...times);
}

/** The unfinished match with this id, or else the latest. Damaged saves are set aside. */
export async function findOpen<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  id?: string,
): Promise<Found<T>> {
  const collections = collectionsOf(game.name);
  const warnings: string[] = [];
  let save: Save<T> | null = null;
  try {
    const entries =
      id === undefined ? await latestPlayedFirst(store, collections.open) : [{ key: id }];
    for (const { key } of entries.filter((entry) => id === undefined || isId(entry.key))) {
      const text = await store.read(collections.open, key);
      if (text === undefined) continue;
      const loaded = loadSave(game, text);
      if (!loaded.ok && loaded.error.code === "newer-format") {
        warnings.push(t.leftUnopened({ why: loaded.error.reason }));
      } else if (!loaded.ok) {
        const aside = `${key}-${Date.now().toString(36)}`;
        await store.move(collections.open, key, collections.damaged, aside);
        const place = store.locate(collections.damaged, aside);
        warnings.push(t.damaged({ why: loaded.error.reason, place }));
      } else if (game.status(loaded.value.state).over) {
        // Play was cut off between the last move and the change of collection.
        await store.move(collections.open, key, collections.finished, key);
      } else {
        // A copied or renamed save goes by its new name.
        const record = { ...loaded.value.record, id: isId(key) ? key : loaded.value.record.id };
        save = {
          ...loaded.value,
          record,
          screenState: await readScreenState(store, game, record.id),
        };
        break;
      }
    }
  } catch (error) {
    warnings.push(t.unreadable({ why: reasonOf(error) }));
  }
  return { save, warning: warnings.join(" ") || null };
}

/** A finished match, as its screen was left. */
export async function findFinished<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  id: string,
): Promise<Save<T> | null> {
  const text = await store.read(collectionsOf(game.name).finished, id).catch(() => undefined);
  const loaded = loadSave(game, text ?? "");
  return loaded.ok
    ? { ...loaded.value, screenState: await readScreenState(store, game, id) }
    : null;
}

/** Removes an unfinished match if nobody has played it, so that it buries no older one. */
export async function forgetUntouched<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  id: string,
): Promise<void> {
  const { open, screens } = collectionsOf(game.name);
  try {
    const stored = parseRecord(game, (await store.read(open, id)) ?? "");
    if (!stored.ok || isTouched(stored.value)) return;
    await Promise.all([store.remove(open, id), store.remove(screens, id)]);
  } catch {
    // It is then one more unfinished match, which History does not list.
  }
}

/** The latest finished matches, oldest first. Any that will not open are passed over. */
export async function recentFinished<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  most: number,
): Promise<Save<T>[]> {
  const collection = collectionsOf(game.name).finished;
  const saves: Save<T>[] = [];
  for (const { key } of (await newestFirst(store, collection).catch(() => [])).slice(0, most)) {
    const loaded = loadSave(game, (await store.read(collection, key).catch(() => undefined)) ?? "");
    if (loaded.ok) saves.push(loaded.value);
  }
  return saves.reverse().sort((a, b) => playedAt(a.record) - playedAt(b.record));
}

export function isId(key: string): boolean {
  return /^[\w-]{1,64}$/.test(key);
}

/** Checks a record and plays it through. */
export function loadSave<T extends GameTypes>(game: Game<T>, text: string): Result<Save<T>> {
  const record = parseRecord(game, text);
  if (!record.ok) return record;
  const state = replay(game, record.value);
  return state.ok ? ok({ record: record.value, state: state.value, text }) : state;
}

async function newestFirst(store: Store, collection: string): Promise<StoreEntry[]> {
  const entries = await store.list(collection);
  return entries.sort((a, b) => b.writtenAt - a.writtenAt || (a.key < b.key ? 1 : -1));
}

interface DatedEntry extends StoreEntry {
  readonly playedAt: number | undefined;
}

/**
 * By the times in the records, since copying a folder changes those of its files. Any that give no
 * time come first, so that damage is reported.
 */
async function latestPlayedFirst(store: Store, collection: string): Promise<DatedEntry[]> {
  const dated: DatedEntry[] = [];
  for (const entry of await newestFirst(store, collection)) {
    dated.push({ ...entry, playedAt: timeIn(await store.read(collection, entry.key)) });
  }
  const rank = (entry: DatedEntry): number => entry.playedAt ?? Number.MAX_VALUE;
  return dated.sort((a, b) => rank(b) - rank(a));
}

function timeIn(text = ""): number | undefined {
  try {
    // Trimming takes a byte order mark too.
    return Number(playedAt(JSON.parse(text.trim()))) || undefined;
  } catch {
    return undefined;
  }
}

function playedAt({ moves, meta }: Pick<GameRecord<GameTypes>, "moves" | "meta">): number {
  return moves.at(-1)?.at ?? meta.startedAt;
}

async function readScreenState<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  id: string,
): Promise<unknown> {
  try {
    return JSON.parse((await store.read(collectionsOf(game.name).screens, id)) ?? "null");
  } catch {
    return null;
  }
}
