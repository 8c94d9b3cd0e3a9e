import { ok, type Result, refuse } from "@pegbox/core";
import { collectionsOf } from "../../frame/collections.ts";
import { reasonOf } from "../../frame/jobRunner.ts";
import type { Store } from "../../frame/store.ts";
import { puzzleOf } from "./attempts.ts";
import { spoil } from "./spoiled.ts";
import type { Summary } from "./summary.ts";

/** Removes a match for good. The index and the statistics follow from the collections. */
export async function deleteMatch(store: Store, summary: Summary): Promise<Result<null>> {
  const { game, id } = summary;
  const { open, finished, screens } = collectionsOf(game);
  const puzzle = puzzleOf(summary);
  try {
    // Otherwise a lost daily could be deleted, and then won at the first guess.
    if (puzzle !== null) await spoil(store, game, puzzle, "played-before");
    for (const collection of [screens, open, finished]) await store.remove(collection, id);
    return ok(null);
  } catch (error) {
    return refuse("not-deleted", `The game could not be deleted (${reasonOf(error)}).`);
  }
}

/** What to tell the player before asking. */
export function describeDeletion({ daily, challenge }: Summary): string {
  const gone = "It will leave your history and statistics for good.";
  if (daily !== null) {
    return `${gone} It will not count towards a streak, and playing this daily again counts as help.`;
  }
  return challenge ? `${gone} Playing this challenge again counts as help.` : gone;
}
