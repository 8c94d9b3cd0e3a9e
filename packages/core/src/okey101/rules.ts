import { m, t } from "@pegbox/messages/okey101-options";
import { type GameOptions, resolveRules } from "../options.ts";
import type { Result } from "../result.ts";

export interface Rules {
  readonly hands: number;
  /** Each opening must beat the last of its kind, by a point or a pair. */
  readonly rising: boolean;
  /** Opposite seats add their totals. */
  readonly partners: boolean;
}

export const OPTIONS: GameOptions<Rules> = {
  rules: {
    hands: {
      kind: "number",
      range: { least: 1, most: 99 },
      default: 5,
      flag: { help: t.handsHelp },
      words: { label: t.hands, about: t.handsAbout },
      outOfRange: m.handsRange,
    },
    rising: {
      kind: "switch",
      default: false,
      flag: { help: t.risingHelp },
      words: { label: t.rising, about: t.risingAbout },
    },
    partners: {
      kind: "switch",
      default: false,
      flag: { help: t.partnersHelp },
      words: { label: t.partners, about: t.partnersAbout },
    },
  },
};

/** The seats at every table. */
export const PLAYERS = 4;

/** The tiles dealt to each player. Whoever starts gets one more. */
export const RACK_SIZE = 21;

/** The least that opens, in melds' points and in pairs. */
export const OPENING = { melds: 101, pairs: 5 } as const;

/** The figures of the score sheet, before any doubling. */
export const POINTS = { win: -101, unopened: 202, okeyLeft: 101, fine: 101 } as const;

export type RulesChoice = { readonly [Rule in keyof Rules]?: Rules[Rule] | undefined };

/** Checked rules. Whatever is left out has its default. */
export function makeRules(choice: RulesChoice = {}): Result<Rules> {
  return resolveRules(OPTIONS, choice);
}
