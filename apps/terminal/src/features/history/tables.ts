import type { Store } from "@pegbox/play";
import { fileEndedMatches } from "@pegbox/tables/client";

/** A server that does not answer may hold up a command for no longer. */
const TIMEOUT_MS = 700;

/** Fetches the matches that ended at tables while the player was away. */
export async function catchUp(store: Store): Promise<void> {
  await fileEndedMatches(store, TIMEOUT_MS);
}
