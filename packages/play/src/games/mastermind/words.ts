import { helpOf, type Seat } from "@pegbox/core";
import {
  type Code,
  type Correction,
  colourMessage,
  type Feedback,
  formatFeedback,
  type Mastermind,
  palette,
  presetOf,
  type RoundView,
  type Row,
  type Rules,
  type Setter,
  type Strategy,
} from "@pegbox/core/mastermind";
import { list, type Message, say, type Word } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/mastermind-match";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";
import { nameOf } from "../../frame/names.ts";

export const SETTER_NOTES: Readonly<Record<Setter, string>> = {
  fair: t.fairNote(),
  cunning: t.cunningNote(),
  devil: t.devilNote(),
  perfect: t.perfectNote(),
};

export const STRATEGY_NOTES: Readonly<Record<Strategy, string>> = {
  best: t.bestNote(),
  optimal: t.optimalNote(),
  "most-parts": t.mostPartsNote(),
  "expected-size": t.expectedSizeNote(),
  entropy: t.entropyNote(),
  minimax: t.minimaxNote(),
  random: t.randomNote(),
};

export function strategyTitle(strategy: Strategy): string {
  return t.strategy({ strategy });
}

export function setterTitle(setter: Setter): string {
  return t.setter({ setter });
}

function rulesTitleMessage(rules: Rules): Message {
  return m.title({ preset: presetOf(rules) ?? "custom" });
}

export function rulesTitle(rules: Rules): string {
  return say(rulesTitleMessage(rules));
}

/** "Classic rules" */
export function rulesHeading(rules: Rules): Message {
  return m.namedRules({ title: rulesTitleMessage(rules) });
}

/** ["4 pegs", "8 colours", "no repeats", "10 turns"] */
function ruleFactMessages({ pegs, digits, colours, repeats, turns }: Rules): Message[] {
  return [
    m.pegs({ pegs }),
    digits ? m.digits({ last: colours - 1 }) : m.colours({ colours }),
    m.repeats({ repeats }),
    m.turns({ turns }),
  ];
}

export function ruleFacts(rules: Rules): string[] {
  return ruleFactMessages(rules).map(say);
}

export function matchFacts(rules: Rules): string[] {
  return [say(rulesHeading(rules)), ...ruleFacts(rules), t.games({ games: rules.games })];
}

/** Says what a code must be, for when a secret one is wrong and none of it may be quoted. */
export function codeRulesMessage(rules: Rules): Message {
  const { pegs, repeats } = rules;
  return m.codeRules({ pegs, repeats, colours: [...palette(rules)].join(" ") });
}

export function speakCode(code: Code): string {
  return list([...code].map(colourMessage), "comma");
}

export function speakFeedback(feedback: Feedback): string {
  return t.keyPegs(feedback);
}

export function speakRow({ guess, feedback }: Row, index: number): string {
  const colours = [...guess].map(colourMessage);
  return t.row({ number: index + 1, colours, keyPegs: m.keyPegs(feedback) });
}

export function seatName({ players }: MatchSnapshot<Mastermind>, seat: Seat): Word {
  return nameOf(players[seat]?.name ?? "");
}

/** The parameters of a sentence about a seat, which selects on `who`. */
export function actorOf(
  snapshot: MatchSnapshot<Mastermind>,
  seat: Seat,
): { who: "you" | "computer" | "named"; name: Word } {
  const { here, refereed } = snapshot;
  const name = seatName(snapshot, seat);
  if (here.length === 1 && here[0] === seat) return { who: "you", name };
  // On this device, whoever plays a lone person is the computer.
  return { who: here.length === 1 && !refereed ? "computer" : "named", name };
}

/** How a round ended. The code is for `codeMessage` to tell. */
export function outcomeMessage(snapshot: MatchSnapshot<Mastermind>, round: RoundView): Message {
  const breaker = actorOf(snapshot, round.breaker);
  if (round.outcome === "resigned") return m.gaveUp(breaker);
  if (round.outcome !== "broken") return m.outOfTurns(breaker);
  const aided = helpOf(snapshot, round.breaker).length > 0 && snapshot.here.includes(round.breaker);
  return (aided ? m.brokeWithHelp : m.broke)({ ...breaker, guesses: round.rows.length });
}

export function codeMessage(code: Code): Message {
  return m.codeWas({ code });
}

export function correctionMessage({ row, given, right }: Correction): Message {
  return m.correction({ row: row + 1, given: formatFeedback(given), right: formatFeedback(right) });
}

/** ["You 5", "Computer 4"] */
export function scoreMessages(snapshot: MatchSnapshot<Mastermind>): Message[] {
  return snapshot.view.scores.map((points, seat) =>
    m.score({ name: seatName(snapshot, seat), points }),
  );
}

/** Who won a match of several games. Null for a single game, and until the end. */
export function matchEndMessage(snapshot: MatchSnapshot<Mastermind>): Message | null {
  const { status, view } = snapshot;
  if (!status.over || view.rules.games === 1) return null;
  const [winner, other] = status.winners;
  const tally = { high: Math.max(...view.scores), low: Math.min(...view.scores) };
  return winner === undefined || other !== undefined
    ? m.drawn(tally)
    : m.wonMatch({ ...actorOf(snapshot, winner), ...tally });
}

/** What the computer has promised about its code. Null when a person sets. */
export function describePromise(
  { players }: MatchSnapshot<Mastermind>,
  round: RoundView,
): string | null {
  const setter = players[round.setter]?.bot?.setter;
  if (setter === undefined || round.phase === "set") return null;
  if (round.fingerprint === null) {
    return round.phase === "over" ? t.devilEnded() : t.devilPromise();
  }
  return round.salt === null
    ? t.fingerprint({ fingerprint: round.fingerprint })
    : t.fingerprintProof({
        fingerprint: round.fingerprint,
        salt: round.salt,
        code: round.code ?? "",
      });
}
