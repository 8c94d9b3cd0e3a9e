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
import { type HistoryAdapter, type Outcome, outcomeFor } from "../../../frame/historyAdapter.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { rulesTitle } from "../words.ts";

export type SetterKind = Setter | "human";

export interface MastermindFacts {
  readonly rules: Rules;
  /** Whom the player played against, or else who set first. */
  readonly setter: SetterKind;
  /** The finished games of the match that the player played as breaker. */
  readonly breaks: readonly (readonly [round: number, guesses: number, broken: boolean])[];
}

export const mastermindHistory: HistoryAdapter<Mastermind, MastermindFacts> = {
  game: mastermind,
  family: "mastermind",
  describe(snapshot, ownSeat, record) {
    const { rules } = snapshot.view;
    const breaks = roundsOf(snapshot.view)
      .filter(({ breaker, outcome }) => breaker === ownSeat && outcome !== null)
      .map(({ index, rows, outcome }) => [index, rows.length, outcome === "broken"] as const);
    const setter = setterAt(record, ownSeat === 0 ? 1 : 0);
    return {
      ...((ownSeat !== 0 || rules.games > 1) && { setter }),
      rules: rules.games === 1 ? boardTitle(rules) : `${boardTitle(rules)}, ${rules.games} games`,
      result:
        rules.games === 1
          ? gameResult(snapshot.view.round, ownSeat)
          : matchResult(snapshot, ownSeat),
      outcome: outcomeOf(snapshot, ownSeat),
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
function outcomeOf(snapshot: MatchSnapshot<Mastermind>, ownSeat: Seat | null): Outcome | null {
  const { rules, round } = snapshot.view;
  if (rules.games > 1) return outcomeFor(snapshot, ownSeat);
  if (round.breaker !== ownSeat) return null;
  return round.outcome === "resigned" ? "gave-up" : outcomeFor(snapshot, ownSeat);
}

function gameResult({ outcome, rows, setter }: RoundView, ownSeat: Seat | null): string {
  const guesses = plural(rows.length, "guess", "guesses");
  if (outcome === null) return `${guesses} so far`;
  if (setter === ownSeat)
    return `Your code ${outcome === "broken" ? "fell in" : "stood"} ${guesses}`;
  if (outcome === "broken") return `Broken in ${guesses}`;
  return outcome === "resigned" ? `Gave up after ${guesses}` : `Not broken in ${guesses}`;
}

function matchResult(snapshot: MatchSnapshot<Mastermind>, ownSeat: Seat | null): string {
  const { scores, round } = snapshot.view;
  const tally = (ownSeat === 1 ? scores.toReversed() : scores).join("–");
  if (!snapshot.status.over) return `${tally} in game ${round.index + 1}`;
  const outcome = outcomeFor(snapshot, ownSeat);
  return `${outcome === "won" ? "Won" : outcome === "lost" ? "Lost" : outcome ? "Drawn" : "Ended"} ${tally}`;
}
