import { ok, type Result, unwrap } from "@pegbox/core";
import { makeRules, type Okey, okey, type Rules } from "@pegbox/core/okey";
import { freshSeed } from "../../frame/fresh.ts";
import { newMatch } from "../../frame/localMatch.ts";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";
import { definePreference, type Preference } from "../../frame/preference.ts";
import type { Save } from "../../frame/saves.ts";
import { GUIDE_SEED } from "./guide.ts";
import {
  against,
  playersFor,
  readSeating,
  type Seating,
  type Sitter,
  sittersOf,
  withHelp,
} from "./seats.ts";
import { GUIDE } from "./tileGame.ts";

export { SITTERS } from "./seats.ts";

/** What a player chooses before a match. */
export interface MatchChoice extends Omit<Rules, "players">, Seating {}

export const DEFAULT_CHOICE: MatchChoice = choiceWith(against("medium"), unwrap(makeRules()));

/** The rules and players of the last match that was set up. */
export const lastChoice: Preference<MatchChoice> = definePreference(
  "okey",
  (data) => {
    const choice = readSeating(data);
    if (!choice.ok) return choice;
    const { seats } = choice.value;
    const rules = okey.read.rules({ ...choice.value, players: seats.length });
    return rules.ok ? ok(choiceWith(seats, rules.value)) : rules;
  },
  DEFAULT_CHOICE,
);

function choiceWith(seats: readonly Sitter[], { players: _, ...rules }: Rules): MatchChoice {
  return { seats, ...rules };
}

export function checkChoice(choice: MatchChoice): Result<MatchChoice> {
  const rules = makeRules({ ...choice, players: choice.seats.length });
  return rules.ok ? ok(choice) : rules;
}

/** Seats that are added get a bot like the last one. */
export function withPlayers(choice: MatchChoice, players: number): MatchChoice {
  const bot = choice.seats.findLast((sitter) => sitter !== "human") ?? "medium";
  return { ...choice, seats: Array.from({ length: players }, (_, at) => choice.seats[at] ?? bot) };
}

/** The choice that would start this match again. */
export function choiceOf({ view, players }: MatchSnapshot<Okey>): MatchChoice {
  return choiceWith(sittersOf(players), view.rules);
}

export function newOkeyMatch(choice: MatchChoice, seed: string = freshSeed()): Result<Save<Okey>> {
  const rules = makeRules({ ...choice, players: choice.seats.length });
  if (!rules.ok) return rules;
  return ok(newMatch(okey, { rules: rules.value, setup: { seed }, seats: playersFor(choice) }));
}

/** An ordinary match against easy bots, whose first hand is short and is explained move by move. */
export function newGuidedMatch(): Save<Okey> {
  const choice = { ...DEFAULT_CHOICE, seats: against("easy") };
  return withHelp(unwrap(newOkeyMatch(choice, GUIDE_SEED)), GUIDE);
}
