import { m, t } from "@pegbox/messages/mastermind-options";
import { t as shared } from "@pegbox/messages/options";
import { defaultRules, type GameOptions, resolveRules } from "../options.ts";
import { ok, type Result, refuse } from "../result.ts";

/** What decides which codes exist. */
export interface Board {
  readonly pegs: number;
  readonly colours: number;
  /** Whether a colour may stand twice, in the code and in guesses alike. */
  readonly repeats: boolean;
  /** Codes are written 0–9 in place of colours. */
  readonly digits: boolean;
}

export interface Rules extends Board {
  readonly turns: number;
  /** Games in the match. The players swap roles after each. */
  readonly games: number;
}

export const PRESET_NAMES = ["original", "classic", "super", "bulls-and-cows"] as const;

export type PresetName = (typeof PRESET_NAMES)[number];

const BOARDS = {
  original: { pegs: 4, colours: 8, repeats: false, digits: false, turns: 10 },
  classic: { pegs: 4, colours: 6, repeats: true, digits: false, turns: 10 },
  super: { pegs: 5, colours: 8, repeats: true, digits: false, turns: 12 },
  "bulls-and-cows": { pegs: 4, colours: 10, repeats: false, digits: true, turns: 10 },
} satisfies Record<PresetName, Partial<Rules>>;

export const LIMITS = {
  pegs: { least: 2, most: 10 },
  colours: { least: 2, most: 10 },
  turns: { least: 1, most: 99 },
  games: { least: 1, most: 100 },
} as const;

export const OPTIONS: GameOptions<Rules> = {
  presets: {
    name: "preset",
    kind: "name",
    values: PRESET_NAMES,
    default: "original",
    rules: BOARDS,
    flag: { name: "rules", unparsed: true, help: shared.namesHelp },
    label: t.preset,
    title: t.presetTitle,
    about: (rules) => t.presetAbout({ ...rules, highest: rules.colours - 1 }),
    unknown: m.presetUnknown,
  },
  rules: {
    pegs: {
      kind: "number",
      range: LIMITS.pegs,
      default: BOARDS.original.pegs,
      flag: { help: t.pegsHelp },
      words: { label: t.pegs },
      outOfRange: m.pegsRange,
    },
    colours: {
      kind: "number",
      range: LIMITS.colours,
      default: BOARDS.original.colours,
      flag: { alias: "colors", help: t.coloursHelp },
      words: { label: t.colours },
      longWords: { label: t.coloursLong },
      outOfRange: m.coloursRange,
    },
    repeats: {
      kind: "switch",
      default: BOARDS.original.repeats,
      flag: { help: t.repeatsHelp, offHelp: t.repeatsOffHelp },
      words: { label: t.repeats, value: t.repeatsValue },
      longWords: { label: t.repeatsLong },
    },
    digits: {
      kind: "switch",
      default: BOARDS.original.digits,
      words: { label: t.digits, value: t.digitsValue },
      longWords: null,
    },
    turns: {
      kind: "number",
      range: LIMITS.turns,
      default: BOARDS.original.turns,
      flag: { help: t.turnsHelp },
      words: { label: t.turns },
      outOfRange: m.turnsRange,
    },
    games: {
      kind: "number",
      range: LIMITS.games,
      default: 1,
      values: [1, 2, 4, 6, 10],
      skips: isOddMatch,
      flag: { help: t.gamesHelp },
      words: { label: t.games, about: t.gamesAbout },
      longWords: { label: t.gamesLong, value: t.gamesLongValue, about: t.gamesLongAbout },
      outOfRange: m.gamesRange,
    },
  },
  finish(rules) {
    const { pegs, colours } = rules;
    if (!rules.repeats && colours < pegs) {
      return refuse("too-few-colours", m.tooFewColours({ pegs, colours }));
    }
    return isOddMatch(rules.games) ? refuse("odd-match", m.oddMatch()) : ok(rules);
  },
};

export const PRESETS = Object.fromEntries(
  PRESET_NAMES.map((name) => [name, { ...defaultRules(OPTIONS), ...BOARDS[name] }]),
) as Readonly<Record<PresetName, Rules>>;

/** A preset and changes to it. Whatever is left out comes from the preset. */
export type RulesChoice = { readonly preset?: string | undefined } & {
  readonly [Rule in keyof Rules]?: Rules[Rule] | undefined;
};

/** Checked rules from a preset and changes to it. By default, the original game. */
export function makeRules(choice: RulesChoice = {}): Result<Rules> {
  return resolveRules(OPTIONS, choice);
}

function isOddMatch(games: number): boolean {
  return games > 1 && games % 2 === 1;
}

export function sameBoard(a: Board, b: Board): boolean {
  return (
    a.pegs === b.pegs && a.colours === b.colours && a.repeats === b.repeats && a.digits === b.digits
  );
}

/** The preset that these rules amount to, whatever the length of the match. */
export function presetOf(rules: Rules): PresetName | undefined {
  return PRESET_NAMES.find(
    (name) => sameBoard(PRESETS[name], rules) && PRESETS[name].turns === rules.turns,
  );
}
