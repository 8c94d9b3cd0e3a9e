import { ok, plural, quote, type Result, refuse, tidy } from "@pegbox/core";
import type { Store } from "../../frame/store.ts";
import { HISTORY_ADAPTERS } from "../../games.ts";
import { newestFirst, type Summary } from "./summary.ts";
import { readPlayed, together } from "./summaryIndex.ts";

/** Both lists are newest first. */
export interface History {
  readonly finished: readonly Summary[];
  readonly unfinished: readonly Summary[];
  /** Records that are damaged, or from a newer Pegbox. They are left where they are. */
  readonly unreadable: number;
}

/** Every match of every game that has been begun. It rejects only if the store cannot be listed. */
export async function readHistory(store: Store): Promise<History> {
  const { summaries, unreadable } = together(
    await Promise.all(HISTORY_ADAPTERS.map((adapter) => readPlayed(store, adapter))),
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
  const start = tidy(typed);
  const fitting = [...finished, ...unfinished].filter(
    ({ id }) => start !== "" && id.toLowerCase().startsWith(start),
  );
  const found = fitting.length === 1 ? fitting[0] : fitting.find(({ id }) => tidy(id) === start);
  if (found !== undefined) return ok(found);
  return fitting.length === 0
    ? refuse("no-match", `No game has an id that starts with ${quote(typed)}.`)
    : refuse(
        "ambiguous",
        `The ids of ${plural(fitting.length, "game")} start with ${quote(typed)}, such as ${fitting[0]?.id} and ${fitting[1]?.id}. Give more of it.`,
      );
}
