import type { Outlook, Review, ReviewRow } from "@pegbox/ai/mastermind";
import { plural, thousands } from "@pegbox/core";
import type { Advice } from "@pegbox/core/mastermind/solver";

/** Less than this shows as 0.00. */
const NEGLIGIBLE = 0.005;

export type Verdict = "best" | "good" | "loose" | "poor" | "ungraded";

export function describeAdvice({ guess, remaining, optimal }: Advice, probe: boolean): string {
  if (remaining === 1) return `Try ${guess}: it is the only code left.`;
  const worth = optimal ? "a perfect guess" : "a strong guess, though not proved perfect";
  const left = remaining === null ? "" : `, with ${plural(remaining, "code")} left`;
  const advice = `Try ${guess}: ${worth}${left}.`;
  return probe ? `${advice} It is a probe: it cannot be the code.` : advice;
}

export function describeRemaining({ remaining }: Pick<Outlook, "remaining">): string {
  if (remaining === null) return "Too many codes are still possible to count.";
  return `${plural(remaining, "code is", "codes are")} still possible.`;
}

/** A chance in per cent, where only the impossible is "·" and only the certain is 100. */
export function percent(chance: number): string {
  if (chance === 0) return "·";
  return String(chance > 1 - 1e-9 ? 100 : Math.min(99, Math.max(1, Math.round(chance * 100))));
}

/** "1,680 → 240", with "many" where they were not counted. */
export function describeNarrowing({ before, remaining }: ReviewRow): string {
  return [before, remaining]
    .map((count) => (count === null ? "many" : thousands(count)))
    .join(" → ");
}

export function verdictOf({ cost }: ReviewRow): Verdict {
  if (cost === null) return "ungraded";
  if (cost < 1e-9) return "best";
  if (cost < 0.15) return "good";
  return cost < 0.5 ? "loose" : "poor";
}

/** "+0.35" or "−0.35" */
export function signed(guesses: number): string {
  if (Math.abs(guesses) < NEGLIGIBLE) return "0.00";
  return `${guesses < 0 ? "−" : "+"}${Math.abs(guesses).toFixed(2)}`;
}

/** The coach's remarks on one guess. */
export function remarksOn(row: ReviewRow): string[] {
  const remarks = [describeChoice(row)];
  if (row.ruledOutBy !== null && row.best !== row.guess) {
    remarks.push(`${row.guess} could not be the code: row ${row.ruledOutBy + 1} rules it out.`);
  }
  if (row.bestIsProbe) {
    const why =
      row.best === row.guess && row.ruledOutBy !== null ? ` (see row ${row.ruledOutBy + 1})` : "";
    remarks.push(
      `${row.best} is a probe: it cannot be the code${why}, but its answer best tells the rest apart.`,
    );
  }
  return remarks;
}

function describeChoice({ guess, best, cost }: ReviewRow): string {
  if (best === guess) return cost === null ? "The computer's choice too." : "A perfect guess.";
  if (cost === null) return `The computer would try ${best}.`;
  const lost = cost < NEGLIGIBLE ? "under 0.01" : cost.toFixed(2);
  return `${best} was best: this gave away ${lost} guesses.`;
}

/** Skill apart from luck, over the whole game. */
export function describeReview({ rows, par, cost, luck }: Review): string {
  if (rows.length === 0) return "There are no guesses to grade.";
  if (par === null || cost === null || luck === null) {
    return "This board is too large to grade every guess exactly.";
  }
  const skill =
    cost < NEGLIGIBLE
      ? "The guesses gave away nothing"
      : `The guesses gave away ${cost.toFixed(2)}`;
  const fortune =
    Math.abs(luck) < NEGLIGIBLE
      ? "luck was even"
      : `${luck > 0 ? "good luck saved" : "bad luck cost"} ${Math.abs(luck).toFixed(2)}`;
  return `Perfect play takes ${par.toFixed(2)} guesses on average. ${skill}, and ${fortune}.`;
}
