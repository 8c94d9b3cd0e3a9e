import { m, t } from "@pegbox/messages/okey-options";
import { type GameOptions, resolveRules } from "../options.ts";
import type { Result } from "../result.ts";

export interface Rules {
  readonly players: number;
  readonly startingScore: number;
  /** Whether seven pairs opens the safe, as finishing with the okey always does. */
  readonly pairsOpenSafe: boolean;
}

export const LIMITS = {
  players: { least: 2, most: 4 },
  startingScore: { least: 1, most: 99 },
} as const;

export const OPTIONS: GameOptions<Rules> = {
  rules: {
    players: {
      kind: "number",
      range: LIMITS.players,
      default: 4,
      values: [2, 3, 4],
      flag: { help: t.playersHelp },
      words: { label: t.players },
      longWords: { label: t.playersLong, value: t.playersLongValue },
      outOfRange: m.playersRange,
    },
    startingScore: {
      kind: "number",
      range: LIMITS.startingScore,
      default: 20,
      flag: { name: "score", help: t.scoreHelp },
      words: { label: t.score, about: t.scoreAbout },
      longWords: { label: t.scoreLong },
      outOfRange: m.scoreRange,
    },
    pairsOpenSafe: {
      kind: "switch",
      default: false,
      flag: { help: t.pairsHelp },
      words: { label: t.pairs, value: t.pairsValue },
      longWords: { label: t.pairsLong },
    },
  },
};

/** The chips that each player puts in the safe at every deal. */
export const ANTE = 10;

/** A hand ends unscored after this many turns in a row that take the discard. */
export const MOST_IDLE_TURNS = 40;

export type RulesChoice = { readonly [Rule in keyof Rules]?: Rules[Rule] | undefined };

/** Checked rules. Whatever is left out has its default. */
export function makeRules(choice: RulesChoice = {}): Result<Rules> {
  return resolveRules(OPTIONS, choice);
}
