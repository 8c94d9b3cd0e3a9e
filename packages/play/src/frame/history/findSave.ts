import type { Game, GameTypes } from "@pegbox/core";
import { collectionsOf } from "../collections.ts";
import { findFinished, findOpen, isId, loadSave, type Save } from "../saves.ts";
import type { Store } from "../store.ts";

export type Stage = "open" | "finished";

export const STAGES: readonly Stage[] = ["finished", "open"];

/** Null if it is gone or will not open. A record goes by the key under which it is stored. */
export async function readSave<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  stage: Stage,
  id: string,
): Promise<Save<T> | null> {
  const text = isId(id) ? await store.read(collectionsOf(game.name)[stage], id) : undefined;
  const loaded = loadSave(game, text ?? "");
  return loaded.ok ? { ...loaded.value, record: { ...loaded.value.record, id } } : null;
}

/** The match with this id, finished or not. */
export async function findSave<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  id: string,
): Promise<Save<T> | null> {
  return (await readSave(store, game, "finished", id)) ?? readSave(store, game, "open", id);
}

/** As `findSave`, but with its screen state, ready to be shown or played on. */
export async function reopen<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  id: string,
): Promise<Save<T> | null> {
  return (await findOpen(store, game, id)).save ?? findFinished(store, game, id);
}
