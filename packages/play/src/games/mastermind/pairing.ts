import { ok, type Player, type Result } from "@pegbox/core";
import {
  type Mastermind,
  makeRules,
  mastermind,
  type Rules,
  type Setter,
  type Strategy,
} from "@pegbox/core/mastermind";
import { checkStrategy } from "@pegbox/core/mastermind/reach";
import { t } from "@pegbox/messages/mastermind-options";
import { freshSeed } from "../../frame/fresh.ts";
import { newMatch } from "../../frame/localMatch.ts";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";
import type { Save } from "../../frame/saves.ts";

/** Who sets and who breaks in the first game. */
export interface Pairing {
  readonly setter: Setter | "human";
  readonly breaker: Strategy | "human";
}

/** What a player chooses before a match. */
export interface MatchChoice extends Pairing {
  readonly rules: Rules;
}

interface NamedPairing extends Pairing {
  readonly name: "break" | "set" | "two" | "watch";
  readonly label: string;
}

export const PAIRINGS: readonly NamedPairing[] = [
  { name: "break", label: t.youBreak(), setter: "fair", breaker: "human" },
  { name: "set", label: t.youSet(), setter: "human", breaker: "best" },
  { name: "two", label: t.twoPlayers(), setter: "human", breaker: "human" },
  { name: "watch", label: t.watch(), setter: "fair", breaker: "best" },
];

/** Whether the same roles are played by people, whichever computer players take the others. */
export function samePeople(a: Pairing, b: Pairing): boolean {
  return (
    (a.setter === "human") === (b.setter === "human") &&
    (a.breaker === "human") === (b.breaker === "human")
  );
}

/** Whether the rules are valid, and the breaker can play by them. */
export function checkChoice({ rules, breaker }: MatchChoice): Result<null> {
  const checked = makeRules(rules);
  if (!checked.ok) return checked;
  return breaker === "human" ? ok(null) : checkStrategy(rules, breaker);
}

export function newMastermindMatch(
  choice: MatchChoice,
  seed: string = freshSeed(),
): Result<Save<Mastermind>> {
  const checked = checkChoice(choice);
  if (!checked.ok) return checked;
  const { rules } = choice;
  return ok(newMatch(mastermind, { rules, setup: { seed }, seats: seatsFor(choice) }));
}

/** The choice that would start this match again. */
export function choiceOf({ view, players }: MatchSnapshot<Mastermind>): MatchChoice {
  return {
    rules: view.rules,
    setter: players[0]?.bot?.setter ?? "human",
    breaker: players[1]?.bot?.breaker ?? "human",
  };
}

function seatsFor({ setter, breaker }: Pairing): Player<Mastermind>[] {
  const bot = {
    setter: setter === "human" ? "fair" : setter,
    breaker: breaker === "human" ? "best" : breaker,
  } as const;
  const alike = (setter === "human") === (breaker === "human");
  return [setter, breaker].map((role, seat) =>
    role === "human"
      ? { name: alike ? `Player ${seat + 1}` : "You" }
      : { name: alike ? `Computer ${seat + 1}` : "Computer", bot },
  );
}
