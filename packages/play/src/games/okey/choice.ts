import { ok, type Player, type Reader, type Result, readerOf, unwrap } from "@pegbox/core";
import { BOTS, type Bot, makeRules, type Okey, okey, type Rules } from "@pegbox/core/okey";
import { m } from "@pegbox/messages/options";
import * as z from "zod/mini";
import { freshSeed } from "../../frame/fresh.ts";
import { newMatch } from "../../frame/localMatch.ts";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";
import { definePreference, type Preference } from "../../frame/preference.ts";
import type { Save } from "../../frame/saves.ts";
import { GUIDE, GUIDE_SEED } from "./guide.ts";

export const SITTERS = ["human", ...BOTS] as const;

export type Sitter = Bot | "human";

/** What a player chooses before a match. */
export interface MatchChoice extends Omit<Rules, "players"> {
  /** In order of play. */
  readonly seats: readonly Sitter[];
}

export const DEFAULT_CHOICE: MatchChoice = choiceWith(
  ["human", "medium", "medium", "medium"],
  unwrap(makeRules()),
);

const readSeats: Reader<Pick<MatchChoice, "seats">> = readerOf(
  m.choice(),
  z.looseObject({ seats: z.array(z.enum(SITTERS)) }),
);

/** The rules and players of the last match that was set up. */
export const lastChoice: Preference<MatchChoice> = definePreference(
  "okey",
  (data) => {
    const choice = readSeats(data);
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
  const seats = players.map(({ bot }) => bot ?? "human");
  return choiceWith(seats, view.rules);
}

export function newOkeyMatch(choice: MatchChoice, seed: string = freshSeed()): Result<Save<Okey>> {
  const rules = makeRules({ ...choice, players: choice.seats.length });
  if (!rules.ok) return rules;
  return ok(newMatch(okey, { rules: rules.value, setup: { seed }, seats: seatsFor(choice) }));
}

/** An ordinary match against easy bots, whose first hand is short and is explained move by move. */
export function newGuidedMatch(): Save<Okey> {
  const seats = ["human", "easy", "easy", "easy"] as const;
  const { record, state } = unwrap(newOkeyMatch({ ...DEFAULT_CHOICE, seats }, GUIDE_SEED));
  return { state, record: { ...record, meta: { ...record.meta, help: [GUIDE] } } };
}

function seatsFor({ seats }: MatchChoice): Player<Okey>[] {
  const alone = seats.filter((sitter) => sitter === "human").length === 1;
  let [people, bots] = [0, 0];
  return seats.map((sitter) =>
    sitter === "human"
      ? { name: alone ? "You" : `Player ${++people}` }
      : { name: `Bot ${++bots}`, bot: sitter },
  );
}
