import { type Result, unwrap } from "@pegbox/core";
import { type GameOptions, resolveRules } from "@pegbox/core/options";
import { type Field, ruleFields } from "@pegbox/play/frame/options";

/** A game's rules as rows of a form, for a screen that knows no game. */
export interface RulesForm {
  readonly initial: object;
  fieldsOf(rules: object): readonly Field<object>[];
  check(rules: object): Result<unknown>;
}

export function rulesForm<Rules extends object>(
  options: GameOptions<Rules>,
  asked: Partial<Rules> = {},
): RulesForm {
  return {
    initial: unwrap(resolveRules(options, asked)),
    fieldsOf: (rules: Rules) => ruleFields(options, rules, "short"),
    check: (rules) => resolveRules(options, rules),
  };
}
