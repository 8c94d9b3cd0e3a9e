import { ok, type Result, refuse } from "../result.ts";
import { listed, quote, tidy } from "../text.ts";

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

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  original: { pegs: 4, colours: 8, repeats: false, digits: false, turns: 10, games: 1 },
  classic: { pegs: 4, colours: 6, repeats: true, digits: false, turns: 10, games: 1 },
  super: { pegs: 5, colours: 8, repeats: true, digits: false, turns: 12, games: 1 },
  "bulls-and-cows": { pegs: 4, colours: 10, repeats: false, digits: true, turns: 10, games: 1 },
};

export const LIMITS = {
  pegs: { least: 2, most: 10 },
  colours: { least: 2, most: 10 },
  turns: { least: 1, most: 99 },
  games: { least: 1, most: 100 },
} as const;

/** A preset and changes to it. Whatever is left out comes from the preset. */
export type RulesChoice = { readonly preset?: string | undefined } & {
  readonly [Rule in keyof Rules]?: Rules[Rule] | undefined;
};

export function makeRules(choice: RulesChoice = {}): Result<Rules> {
  const asked = choice.preset ?? "original";
  const name = PRESET_NAMES.find((preset) => preset === tidy(asked).replace(/[\s_]+/g, "-"));
  if (name === undefined) {
    const known = listed(PRESET_NAMES, "or");
    return refuse("unknown-rules", `There are no rules called ${quote(asked)}. Choose ${known}.`);
  }
  const preset = PRESETS[name];
  return checkRules({
    pegs: choice.pegs ?? preset.pegs,
    colours: choice.colours ?? preset.colours,
    repeats: choice.repeats ?? preset.repeats,
    digits: choice.digits ?? preset.digits,
    turns: choice.turns ?? preset.turns,
    games: choice.games ?? preset.games,
  });
}

function checkRules(rules: Rules): Result<Rules> {
  for (const rule of ["pegs", "colours", "turns", "games"] as const) {
    const { least, most } = LIMITS[rule];
    if (!Number.isInteger(rules[rule]) || rules[rule] < least || rules[rule] > most) {
      return refuse(
        "out-of-range",
        // An empty field of a form is NaN.
        Number.isNaN(rules[rule])
          ? `The number of ${rule} must be from ${least} to ${most}.`
          : `The number of ${rule} must be from ${least} to ${most}, not ${rules[rule]}.`,
      );
    }
  }
  if (!rules.repeats && rules.colours < rules.pegs) {
    return refuse(
      "too-few-colours",
      `${rules.pegs} pegs cannot be filled from ${rules.colours} colours without repeats. Allow repeats, or add colours.`,
    );
  }
  if (rules.games > 1 && rules.games % 2 === 1) {
    return refuse("odd-match", "A match needs an even number of games, so both set as often.");
  }
  return ok(rules);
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
