import {
  LIMITS,
  PRESET_NAMES,
  PRESETS,
  presetOf,
  type Rules,
  SETTERS,
  STRATEGIES,
} from "@pegbox/core/mastermind";
import {
  type MatchChoice,
  PAIRINGS,
  PRESET_TITLES,
  ruleFacts,
  SETTER_NOTES,
  STRATEGY_NOTES,
  samePeople,
} from "@pegbox/play/games/mastermind";
import type { Field } from "../../../frame/screen/Form.tsx";

/** The new-game form. Changing any rule of a preset makes the rules custom. */
export function fieldsOf(choice: MatchChoice): Field<MatchChoice>[] {
  const { rules, setter, breaker } = choice;

  function ruleField<Rule extends keyof Rules>(
    label: string,
    rule: Rule,
    values: readonly Rules[Rule][],
    name: (value: Rules[Rule]) => string = String,
    about?: string,
  ): Field<MatchChoice> {
    const options = values.map((value) => ({
      label: name(value),
      about,
      chosen: rules[rule] === value,
      value: { ...choice, rules: { ...rules, [rule]: value } },
    }));
    return { label, options };
  }

  const players = PAIRINGS.map((pairing) => ({
    label: pairing.label,
    about: pairing.about,
    chosen: samePeople(pairing, choice),
    value: { rules, setter: pairing.setter, breaker: pairing.breaker },
  }));
  const setters = SETTERS.map((name) => ({
    label: name,
    about: SETTER_NOTES[name],
    chosen: name === setter,
    value: { ...choice, setter: name },
  }));
  const breakers = STRATEGIES.map((name) => ({
    label: name,
    about: STRATEGY_NOTES[name],
    chosen: name === breaker,
    value: { ...choice, breaker: name },
  }));
  const presets = PRESET_NAMES.map((name) => ({
    label: PRESET_TITLES[name],
    about: `${ruleFacts(PRESETS[name]).join(", ")}. Change any of them below.`,
    chosen: name === presetOf(rules),
    value: { ...choice, rules: { ...PRESETS[name], games: rules.games } },
  }));
  const custom = presetOf(rules) ? [] : [{ label: "Custom", chosen: true, value: choice }];
  return [
    { label: "Players", options: players },
    ...(setter === "human" ? [] : [{ label: "Setter", options: setters }]),
    ...(breaker === "human" ? [] : [{ label: "Breaker", options: breakers }]),
    { label: "Rules", options: [...presets, ...custom] },
    ruleField("  Pegs", "pegs", rangeOf("pegs")),
    ruleField("  Colours", "colours", rangeOf("colours")),
    ruleField("  Repeats", "repeats", [false, true], (on) => (on ? "allowed" : "none")),
    ruleField("  Symbols", "digits", [false, true], (on) => (on ? "digits" : "colours")),
    ruleField("  Turns", "turns", rangeOf("turns")),
    ruleField(
      "Games",
      "games",
      rangeOf("games").filter((games) => games === 1 || games % 2 === 0),
      String,
      "In a match the players swap roles each game, and the setter scores a point a guess.",
    ),
  ];
}

function rangeOf(rule: keyof typeof LIMITS): number[] {
  const { least, most } = LIMITS[rule];
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}
