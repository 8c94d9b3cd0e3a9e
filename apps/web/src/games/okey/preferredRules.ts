import { unwrap } from "@pegbox/core";
import { makeRules } from "@pegbox/core/okey";
import type { Word } from "@pegbox/messages";
import type { Store } from "@pegbox/play";
import { lastChoice, ruleFacts } from "@pegbox/play/games/okey";

export async function preferredRules(store: Store): Promise<readonly Word[]> {
  const choice = await lastChoice.recall(store);
  return ruleFacts(unwrap(makeRules({ ...choice, players: choice.seats.length })));
}
