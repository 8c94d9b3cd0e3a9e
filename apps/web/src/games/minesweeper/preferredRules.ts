import type { Word } from "@pegbox/messages";
import type { Store } from "@pegbox/play";
import { lastChoice, ruleFacts } from "@pegbox/play/games/minesweeper";

export async function preferredRules(store: Store): Promise<readonly Word[]> {
  return ruleFacts(await lastChoice.recall(store));
}
