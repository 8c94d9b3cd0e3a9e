import { ok, type Player, type Reader, type Result, readerOf, unwrap } from "@pegbox/core";
import { BOTS, type Bot, makeRules, type Okey, okey } from "@pegbox/core/okey";
import * as z from "zod/mini";
import { freshSeed } from "../../frame/fresh.ts";
import { newMatch } from "../../frame/localMatch.ts";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";
import { definePreference, type Preference } from "../../frame/preference.ts";
import type { Save } from "../../frame/saves.ts";
import { GUIDE, GUIDE_SEED } from "./guide.ts";

export const SITTERS = ["human", ...BOTS] as const;

export type Sitter = Bot | "human";

export const SITTER_WORDS: Readonly<Record<Sitter, { label: string; about: string }>> = {
  human: { label: "Person", about: "People who share this screen get their racks in turn." },
  easy: { label: "Easy", about: "A bot that makes a beginner's mistakes." },
  medium: { label: "Medium", about: "A bot that always keeps its rack nearest to a win." },
  hard: { label: "Hard", about: "A bot that counts tiles and looks ahead." },
};

/** What a player chooses before a match. */
export interface MatchChoice {
  /** In order of play. */
  readonly seats: readonly Sitter[];
  readonly startingScore: number;
  readonly pairsOpenSafe: boolean;
}

export const DEFAULT_CHOICE: MatchChoice = {
  seats: ["human", "medium", "medium", "medium"],
  startingScore: 20,
  pairsOpenSafe: false,
};

const readShape: Reader<MatchChoice> = readerOf(
  "choice",
  z.object({
    seats: z.array(z.enum(SITTERS)),
    startingScore: z.number(),
    pairsOpenSafe: z.boolean(),
  }),
);

/** The rules and players of the last match that was set up. */
export const lastChoice: Preference<MatchChoice> = definePreference(
  "okey",
  (data) => {
    const choice = readShape(data);
    return choice.ok ? checkChoice(choice.value) : choice;
  },
  DEFAULT_CHOICE,
);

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
  const { startingScore, pairsOpenSafe } = view.rules;
  return { seats: players.map(({ bot }) => bot ?? "human"), startingScore, pairsOpenSafe };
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
