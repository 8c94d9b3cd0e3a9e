import { ok, type Result, refuse } from "../result.ts";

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

/** The chips that each player puts in the safe at every deal. */
export const ANTE = 10;

/** A hand ends unscored after this many turns in a row that take the discard. */
export const MOST_IDLE_TURNS = 40;

export type RulesChoice = { readonly [Rule in keyof Rules]?: Rules[Rule] | undefined };

export function makeRules(choice: RulesChoice = {}): Result<Rules> {
  const rules: Rules = {
    players: choice.players ?? 4,
    startingScore: choice.startingScore ?? 20,
    pairsOpenSafe: choice.pairsOpenSafe ?? false,
  };
  for (const rule of ["players", "startingScore"] as const) {
    const { least, most } = LIMITS[rule];
    if (!Number.isInteger(rules[rule]) || rules[rule] < least || rules[rule] > most) {
      const subject = rule === "players" ? "number of players" : "starting score";
      return refuse(
        "out-of-range",
        Number.isNaN(rules[rule])
          ? `Give a ${subject} from ${least} to ${most}.`
          : `The ${subject} must be from ${least} to ${most}, not ${rules[rule]}.`,
      );
    }
  }
  return ok(rules);
}
