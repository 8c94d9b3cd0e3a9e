import { type GameRecord, plural, type Seat } from "@pegbox/core";
import {
  type Mastermind,
  mastermind,
  presetOf,
  type RoundView,
  type Rules,
  type Setter,
  type View,
} from "@pegbox/core/mastermind";
import { type Chronicle, type Outcome, outcomeFor } from "../../journal/chronicle.ts";
import type { Scene } from "../../sitting.ts";
import { rulesTitle } from "../words.ts";

export type SetterKind = Setter | "human";

export interface MastermindFacts {
  readonly rules: Rules;
  /** Whom the keeper played against, or else who set first. */
  readonly setter: SetterKind;
  /** The finished games of the match that the keeper played as breaker. */
  readonly breaks: readonly (readonly [round: number, guesses: number, broken: boolean])[];
}

export const mastermindChronicle: Chronicle<Mastermind, MastermindFacts> = {
  game: mastermind,
  family: "mastermind",
  account(scene, keeper, record) {
    const { rules } = scene.view;
    const breaks = roundsOf(scene.view)
      .filter(({ breaker, outcome }) => breaker === keeper && outcome !== null)
      .map(({ index, rows, outcome }) => [index, rows.length, outcome === "broken"] as const);
    const setter = setterAt(record, keeper === 0 ? 1 : 0);
    return {
      ...((keeper !== 0 || rules.games > 1) && { setter }),
      rules: rules.games === 1 ? boardTitle(rules) : `${boardTitle(rules)}, ${rules.games} games`,
      result: rules.games === 1 ? gameResult(scene.view.round, keeper) : matchResult(scene, keeper),
      outcome: outcomeOf(scene, keeper),
      facts: { rules, setter, breaks },
    };
  },
};

/** A challenge's setter has a bot's seat, but a person made the link. */
function setterAt({ seats, meta }: GameRecord<Mastermind>, seat: Seat): SetterKind {
  return meta.challenge ? "human" : (seats[seat]?.bot?.setter ?? "human");
}

export function roundsOf({ finished, round }: View): RoundView[] {
  return [...finished, round];
}

/** "Classic", or "5 pegs of 7" for rules that have no name. */
function boardTitle(rules: Rules): string {
  return presetOf(rules) ? rulesTitle(rules) : `${rules.pegs} pegs of ${rules.colours}`;
}

/** Setting a single code is no contest: a good breaker always finds it. */
function outcomeOf(scene: Scene<Mastermind>, keeper: Seat | null): Outcome | null {
  const { rules, round } = scene.view;
  if (rules.games > 1) return outcomeFor(scene, keeper);
  if (round.breaker !== keeper) return null;
  return round.outcome === "resigned" ? "gave-up" : outcomeFor(scene, keeper);
}

function gameResult({ outcome, rows, setter }: RoundView, keeper: Seat | null): string {
  const guesses = plural(rows.length, "guess", "guesses");
  if (outcome === null) return `${guesses} so far`;
  if (setter === keeper)
    return `Your code ${outcome === "broken" ? "fell in" : "stood"} ${guesses}`;
  if (outcome === "broken") return `Broken in ${guesses}`;
  return outcome === "resigned" ? `Gave up after ${guesses}` : `Not broken in ${guesses}`;
}

function matchResult(scene: Scene<Mastermind>, keeper: Seat | null): string {
  const { scores, round } = scene.view;
  const tally = (keeper === 1 ? scores.toReversed() : scores).join("–");
  if (!scene.status.over) return `${tally} in game ${round.index + 1}`;
  const outcome = outcomeFor(scene, keeper);
  return `${outcome === "won" ? "Won" : outcome === "lost" ? "Lost" : outcome ? "Drawn" : "Ended"} ${tally}`;
}
