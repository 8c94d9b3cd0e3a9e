import { ok, type Result, refuse, unwrap } from "@pegbox/core";
import { makeRules, type Okey101, okey101, PLAYERS, type Rules } from "@pegbox/core/okey101";
import { m } from "@pegbox/messages/okey101-form";
import { freshSeed } from "../../frame/fresh.ts";
import { newMatch } from "../../frame/localMatch.ts";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";
import { definePreference, type Preference } from "../../frame/preference.ts";
import type { Save } from "../../frame/saves.ts";
import { against, playersFor, readSeating, type Seating, sittersOf } from "../okey/seats.ts";

/** What a player chooses before a match. */
export interface MatchChoice extends Rules, Seating {}

export const DEFAULT_CHOICE: MatchChoice = { seats: against("medium"), ...unwrap(makeRules()) };

/** The rules and players of the last match that was set up. */
export const lastChoice: Preference<MatchChoice> = definePreference(
  "okey101",
  (data) => {
    const seating = readSeating(data);
    return seating.ok ? checkChoice(seating.value) : seating;
  },
  DEFAULT_CHOICE,
);

/** Rules that are left out have their defaults. */
export function checkChoice({ seats, ...asked }: Seating & Partial<Rules>): Result<MatchChoice> {
  if (seats.length !== PLAYERS) return refuse("seats", m.fourSeats({ count: seats.length }));
  const rules = okey101.read.rules(asked);
  return rules.ok ? ok({ seats, ...rules.value }) : rules;
}

/** The choice that would start this match again. */
export function choiceOf({ view, players }: MatchSnapshot<Okey101>): MatchChoice {
  return { seats: sittersOf(players), ...view.rules };
}

export function newOkey101Match(
  choice: MatchChoice,
  seed: string = freshSeed(),
): Result<Save<Okey101>> {
  const checked = checkChoice(choice);
  if (!checked.ok) return checked;
  const { seats: _, ...rules } = checked.value;
  return ok(newMatch(okey101, { rules, setup: { seed }, seats: playersFor(choice) }));
}
