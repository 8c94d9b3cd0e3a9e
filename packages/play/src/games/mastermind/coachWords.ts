import type { Outlook, Review, ReviewRow } from "@pegbox/ai/mastermind";
import type { Advice } from "@pegbox/core/mastermind/solver";
import { decimal, type Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-coach";

/** Less than this shows as 0.00. */
const NEGLIGIBLE = 0.005;

/** The kind of help that marks a practice game. */
export const PRACTICE = "practice";

export type Verdict = "best" | "good" | "loose" | "poor" | "ungraded";

export function adviceMessage({ guess, remaining, optimal }: Advice, probe: boolean): Message {
  if (remaining === 1) return m.onlyCode({ guess });
  const advice =
    remaining === null
      ? m.advice({ guess, optimal })
      : m.countedAdvice({ guess, optimal, remaining });
  return probe ? m.probeAdvice({ advice }) : advice;
}

export function remainingMessage({ remaining }: Pick<Outlook, "remaining">): Message {
  return remaining === null ? m.uncounted() : m.remaining({ remaining });
}

/** A chance in per cent, where only the impossible is "·" and only the certain is 100. */
export function percent(chance: number): string {
  if (chance === 0) return "·";
  return String(chance > 1 - 1e-9 ? 100 : Math.min(99, Math.max(1, Math.round(chance * 100))));
}

/** "1,680 → 240", with "many" where they were not counted. */
export function narrowingMessage({ before, remaining }: ReviewRow): Message {
  const counted = (count: number | null): Message =>
    count === null ? m.many() : m.count({ count });
  return m.narrowing({ before: counted(before), after: counted(remaining) });
}

export function verdictOf({ cost }: ReviewRow): Verdict {
  if (cost === null) return "ungraded";
  if (cost < 1e-9) return "best";
  if (cost < 0.15) return "good";
  return cost < 0.5 ? "loose" : "poor";
}

/** The row, from 0, that gave away most. Null if none gave anything away. */
export function costliestRow({ rows }: Review): { row: number; cost: number } | null {
  const costs = rows.map(({ cost }) => cost ?? 0);
  const cost = Math.max(...costs);
  return cost < NEGLIGIBLE ? null : { row: costs.indexOf(cost), cost };
}

/** "+0.35" or "−0.35" */
export function signed(guesses: number): string {
  if (Math.abs(guesses) < NEGLIGIBLE) return "0.00";
  return `${guesses < 0 ? "−" : "+"}${decimal(Math.abs(guesses), 2)}`;
}

/** The coach's comments on one guess. */
export function commentsOn(row: ReviewRow): Message[] {
  const { guess, best, ruledOutBy } = row;
  const comments = [choiceMessage(row)];
  if (ruledOutBy !== null && best !== guess)
    comments.push(m.ruledOut({ guess, row: ruledOutBy + 1 }));
  if (!row.bestIsProbe) return comments;
  const ownProbe = ruledOutBy !== null && best === guess;
  return [...comments, ownProbe ? m.ownProbe({ best, row: ruledOutBy + 1 }) : m.probe({ best })];
}

function choiceMessage({ guess, best, cost }: ReviewRow): Message {
  if (best === guess) return cost === null ? m.sameChoice() : m.perfect();
  if (cost === null) return m.otherChoice({ best });
  return cost < NEGLIGIBLE ? m.lostLittle({ best }) : m.lost({ best, cost: decimal(cost, 2) });
}

/** Skill apart from luck, over the whole game. */
export function reviewMessage({ rows, par, cost, luck }: Review): Message {
  if (rows.length === 0) return m.nothingToGrade();
  if (par === null || cost === null || luck === null) {
    return m.tooLargeToGrade();
  }
  return m.review({
    par: decimal(par, 2),
    flawless: cost < NEGLIGIBLE,
    cost: decimal(cost, 2),
    fortune: Math.abs(luck) < NEGLIGIBLE ? "even" : luck > 0 ? "good" : "bad",
    luck: decimal(Math.abs(luck), 2),
  });
}
