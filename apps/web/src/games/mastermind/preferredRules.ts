import type { Word } from "@pegbox/messages";
import type { Store } from "@pegbox/play";
import { lastChoice, matchFacts } from "@pegbox/play/games/mastermind";

export async function preferredRules(store: Store): Promise<readonly Word[]> {
  return matchFacts((await lastChoice.recall(store)).rules);
}
