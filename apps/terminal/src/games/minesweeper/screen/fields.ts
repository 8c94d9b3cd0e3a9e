import { makeRules, OPTIONS, type Rules } from "@pegbox/core/minesweeper/rules";
import { decimal } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-form";
import { choiceField, type Field, mapField, ruleFields } from "@pegbox/play/frame/options";

const PERCENTS = [1, 5, 10, 12, 15, 18, 20, 22, 25, 30, 40, 50];

/** The new-game form: the rules, in which the mines can be chosen by their density too. */
export function fieldsOf(rules: Rules): Field<Rules>[] {
  return ruleFields(OPTIONS, rules, "short").flatMap((field) => {
    if (field.name === "mines") return [densityField(rules), field];
    const isSide = field.name === "width" || field.name === "height";
    return isSide ? mapField(field, (resized) => keepDensity(rules, resized)) : field;
  });
}

function keepDensity(before: Rules, resized: Rules): Rules {
  if (!makeRules(before).ok || !hasSize(resized)) return resized;
  return { ...resized, mines: minesAt(before.mines / (before.width * before.height), resized) };
}

function densityField(rules: Rules): Field<Rules> {
  // On a small board several percentages come to the same count, and only one of them is offered.
  const shares = new Map(PERCENTS.map((percent) => [minesAt(percent / 100, rules), percent]));
  const counts = [...new Set([...shares.keys(), rules.mines])]
    .filter((mines) => hasSize(rules) && !Number.isNaN(mines))
    .sort((a, b) => a - b);
  const field = choiceField(t.density(), counts, rules.mines, (mines) => {
    const exact = (100 * mines) / (rules.width * rules.height);
    const percent = shares.get(mines) ?? decimal(exact, 1);
    return { label: t.percent({ percent }), value: { ...rules, mines } };
  });
  return { ...field, nested: true };
}

function hasSize({ width, height }: Rules): boolean {
  return makeRules({ width, height }).ok;
}

function minesAt(share: number, { width, height }: Rules): number {
  return Math.max(1, Math.min(Math.round(share * width * height), width * height - 1));
}
