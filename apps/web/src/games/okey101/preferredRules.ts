import type { Word } from "@pegbox/messages";
import type { Store } from "@pegbox/play";
import { lastChoice } from "@pegbox/play/games/okey101";
import { ruleFacts } from "@pegbox/play/games/okey101/screen";

export async function preferredRules(store: Store): Promise<readonly Word[]> {
  return ruleFacts(await lastChoice.recall(store));
}
