import { ok, type Result, refuse } from "@pegbox/core";
import { m, t } from "@pegbox/messages/history";
import { collectionsOf } from "../../frame/collections.ts";
import { contestOf } from "../../frame/history/attempts.ts";
import type { Summary } from "../../frame/history/summary.ts";
import { reasonOf } from "../../frame/jobRunner.ts";
import type { Store } from "../../frame/store.ts";
import { spoil } from "./spoiled.ts";

/** Removes a match for good. The index and the statistics follow from the collections. */
export async function deleteMatch(store: Store, summary: Summary): Promise<Result<null>> {
  const { game, id } = summary;
  const { open, finished, screens } = collectionsOf(game);
  const contest = contestOf(summary);
  try {
    // Otherwise a lost daily could be deleted, and then won at the first guess.
    if (contest !== null) await spoil(store, game, contest, "played-before");
    for (const collection of [screens, open, finished]) await store.remove(collection, id);
    return ok(null);
  } catch (error) {
    return refuse("not-deleted", m.notDeleted({ reason: reasonOf(error) }));
  }
}

/** What to tell the player before asking. */
export function describeDeletion({ daily, challenge }: Summary): string {
  if (daily !== null) return t.deletingDaily();
  return challenge ? t.deletingChallenge() : t.deleting();
}
