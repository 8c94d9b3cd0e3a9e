import type { GameRecord, Seat } from "@pegbox/core";
import {
  type Mastermind,
  mastermind,
  presetOf,
  type RoundView,
  type Rules,
  type Setter,
  type View,
} from "@pegbox/core/mastermind";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-history";
import { type HistoryAdapter, type Outcome, outcomeFor } from "../../../frame/historyAdapter.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";

export type SetterKind = Setter | "human";

export interface MastermindFacts {
  readonly rules: Rules;
  /** Whom the player played against, or else who set first. */
  readonly setter: SetterKind;
  /** The finished games of the match that the player played as breaker. */
  readonly breaks: readonly (readonly [round: number, guesses: number, broken: boolean])[];
}

export const mastermindHistory: HistoryAdapter<Mastermind, MastermindFacts> = {
  id: "mastermind",
  game: mastermind,
  describe(snapshot, ownSeat, record) {
    const { rules } = snapshot.view;
    const breaks = roundsOf(snapshot.view)
      .filter(({ breaker, outcome }) => breaker === ownSeat && outcome !== null)
      .map(({ index, rows, outcome }) => [index, rows.length, outcome === "broken"] as const);
    const setter = setterAt(record, ownSeat === 0 ? 1 : 0);
    const board = boardTitle(rules);
    return {
      ...((ownSeat !== 0 || rules.games > 1) && {
        json: { setter },
        tags: [m.setterTag({ setter })],
      }),
      rules: rules.games === 1 ? board : m.match({ board, games: rules.games }),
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
function boardTitle(rules: Rules): Message {
  const preset = presetOf(rules);
  return preset ? m.preset({ preset }) : m.board({ pegs: rules.pegs, colours: rules.colours });
}

/** Setting a single code is no contest: a good breaker always finds it. */
function outcomeOf(snapshot: MatchSnapshot<Mastermind>, ownSeat: Seat | null): Outcome | null {
  const { rules, round } = snapshot.view;
  if (rules.games > 1) return outcomeFor(snapshot, ownSeat);
  if (round.breaker !== ownSeat) return null;
  return round.outcome === "resigned" ? "gave-up" : outcomeFor(snapshot, ownSeat);
}

function gameResult({ outcome, rows, setter }: RoundView, ownSeat: Seat | null): Message {
  const guesses = rows.length;
  if (outcome === null) return m.guessing({ guesses });
  if (setter === ownSeat) return m.ownCode({ broken: outcome === "broken", guesses });
  if (outcome === "broken") return m.broken({ guesses });
  return outcome === "resigned" ? m.gaveUp({ guesses }) : m.notBroken({ guesses });
}

function matchResult(snapshot: MatchSnapshot<Mastermind>, ownSeat: Seat | null): Message {
  const { scores, round } = snapshot.view;
  const score = (ownSeat === 1 ? scores.toReversed() : scores).join("–");
  return snapshot.status.over
    ? m.matchOver({ outcome: outcomeFor(snapshot, ownSeat) ?? "ended", score })
    : m.matchGoing({ score, game: round.index + 1 });
}
