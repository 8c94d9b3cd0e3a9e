import { helpOf, plural, type Seat } from "@pegbox/core";
import {
  type Code,
  type Correction,
  colourName,
  type Feedback,
  formatFeedback,
  type Mastermind,
  type PresetName,
  palette,
  presetOf,
  type RoundView,
  type Row,
  type Rules,
  type Setter,
  type Strategy,
} from "@pegbox/core/mastermind";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";

export const PRESET_TITLES: Readonly<Record<PresetName, string>> = {
  original: "Original",
  classic: "Classic",
  super: "Super",
  "bulls-and-cows": "Bulls and Cows",
};

export const SETTER_NOTES: Readonly<Record<Setter, string>> = {
  fair: "Every code is as likely as any other.",
  cunning: "Studies your saved games, and picks a code that your habits find late.",
  devil: "Has no code yet, and gives whichever honest answer keeps you playing longest.",
};

export const STRATEGY_NOTES: Readonly<Record<Strategy, string>> = {
  best: "The strongest play that takes about a second: perfect on Original and Classic.",
  optimal: "The fewest guesses on average, however long it takes to find.",
  "most-parts": "The guess with the most different answers.",
  "expected-size": "The guess that leaves the fewest codes on average.",
  entropy: "The guess whose answer tells the most.",
  minimax: "The guess whose worst answer leaves the fewest codes.",
  random: "Any code that is still possible.",
};

export function rulesTitle(rules: Rules): string {
  const preset = presetOf(rules);
  return preset === undefined ? "Custom" : PRESET_TITLES[preset];
}

/** ["4 pegs", "8 colours", "no repeats", "10 turns"] */
export function ruleFacts(rules: Rules): string[] {
  return [
    plural(rules.pegs, "peg"),
    rules.digits ? `digits 0–${rules.colours - 1}` : plural(rules.colours, "colour"),
    rules.repeats ? "repeats allowed" : "no repeats",
    plural(rules.turns, "turn"),
  ];
}

export function matchFacts(rules: Rules): string[] {
  return [`${rulesTitle(rules)} rules`, ...ruleFacts(rules), plural(rules.games, "game")];
}

/** Says what a code must be, for when a secret one is wrong and none of it may be quoted. */
export function describeCodeRules(rules: Rules): string {
  const colours = [...palette(rules)].join(" ");
  return rules.repeats
    ? `A code is ${rules.pegs} of ${colours}.`
    : `A code is ${rules.pegs} of ${colours}, with no repeats.`;
}

export function speakCode(code: Code): string {
  return [...code].map(colourName).join(", ");
}

export function speakFeedback({ black, white }: Feedback): string {
  return `${black} black, ${white} white`;
}

export function speakRow(row: Row, index: number): string {
  return `Row ${index + 1}: ${speakCode(row.guess)}. ${speakFeedback(row.feedback)}.`;
}

/** A seat as the subject of a sentence: "You", "The computer", "Player 2". */
export function subject(
  { players, here, refereed }: MatchSnapshot<Mastermind>,
  seat: Seat,
): string {
  if (here.length === 1 && here[0] === seat) return "You";
  // On this device, whoever plays a lone person is the computer.
  return here.length === 1 && !refereed ? "The computer" : (players[seat]?.name ?? "");
}

/** How a round ended. The code is for `describeCode` to tell. */
export function describeOutcome(snapshot: MatchSnapshot<Mastermind>, round: RoundView): string {
  const breaker = subject(snapshot, round.breaker);
  if (round.outcome === "resigned") return `${breaker} gave up.`;
  if (round.outcome !== "broken") return `${breaker} ran out of turns.`;
  const aided = helpOf(snapshot, round.breaker).length > 0 && snapshot.here.includes(round.breaker);
  const helped = aided ? ", with help" : "";
  return `${breaker} broke the code in ${plural(round.rows.length, "guess", "guesses")}${helped}.`;
}

export function describeCode(code: Code): string {
  return `The code was ${code}`;
}

export function describeCorrection({ row, given, right }: Correction): string {
  return `Row ${row + 1} was answered ${formatFeedback(given)}, but it earns ${formatFeedback(right)}.`;
}

/** "You 5, Computer 4" */
export function describeScores({ players, view }: MatchSnapshot<Mastermind>): string {
  return players.map(({ name }, seat) => `${name} ${view.scores[seat]}`).join(", ");
}

/** Who won a match of several games. Null for a single game, and until the end. */
export function describeMatchEnd(snapshot: MatchSnapshot<Mastermind>): string | null {
  const { status, view } = snapshot;
  if (!status.over || view.rules.games === 1) return null;
  const [winner, other] = status.winners;
  const tally = `${Math.max(...view.scores)}–${Math.min(...view.scores)}`;
  return winner === undefined || other !== undefined
    ? `The match is drawn, ${tally}.`
    : `${subject(snapshot, winner)} won the match, ${tally}.`;
}

/** What the computer has promised about its code. Null when a person sets. */
export function describePromise(
  { players }: MatchSnapshot<Mastermind>,
  round: RoundView,
): string | null {
  const setter = players[round.setter]?.bot?.setter;
  if (setter === undefined || round.phase === "set") return null;
  if (round.fingerprint === null) {
    return round.phase === "over"
      ? "The devil never chose a code, but this one fits every row."
      : "The devil has no code yet. It gives whichever answer keeps you playing longest.";
  }
  return round.salt === null
    ? `The code is fixed. Its fingerprint is ${round.fingerprint}.`
    : `The fingerprint ${round.fingerprint} starts the SHA-256 of ${round.salt}:${round.code}`;
}
