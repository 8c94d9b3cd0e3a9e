import type { Result } from "@pegbox/core";
import type { Family } from "../../catalogue/index.ts";
import { findById } from "../../frame/history/findById.ts";
import { type GameHistories, loadAdapters } from "../../frame/history/gameHistory.ts";
import { newestFirst, type Summary } from "../../frame/history/summary.ts";
import { readPlayed, together } from "../../frame/history/summaryIndex.ts";
import type { Store } from "../../frame/store.ts";

/** Both lists are newest first. */
export interface History {
  readonly finished: readonly Summary[];
  readonly unfinished: readonly Summary[];
  /** Records that are damaged, or from a newer Pegbox. They are left where they are. */
  readonly unreadable: number;
}

/**
 * Every match that has been begun, of these games or else of all. It rejects only if the store cannot
 * be listed.
 */
export async function readHistory(
  store: Store,
  games: GameHistories,
  families?: readonly Family[],
): Promise<History> {
  const adapters = await loadAdapters(games, families);
  const { summaries, unreadable } = together(
    await Promise.all(adapters.map((adapter) => readPlayed(store, adapter))),
  );
  summaries.sort(newestFirst);
  return {
    finished: summaries.filter(({ over }) => over),
    unfinished: summaries.filter(({ over }) => !over),
    unreadable,
  };
}

/** The match whose id is, or alone starts with, what was typed. */
export function findMatch({ finished, unfinished }: History, typed: string): Result<Summary> {
  return findById([...finished, ...unfinished], typed);
}
