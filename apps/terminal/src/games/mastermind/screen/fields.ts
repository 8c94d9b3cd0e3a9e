import type { Field } from "@pegbox/play/frame/options";
import type { MatchChoice } from "@pegbox/play/games/mastermind";
import { matchFields } from "@pegbox/play/games/mastermind/options";

export function fieldsOf(choice: MatchChoice): Field<MatchChoice>[] {
  return matchFields(choice, "short");
}
