import { presetOf, type Rules } from "@pegbox/core/mastermind";
import { type Streak, streakOf } from "../../journal/daily/streak.ts";
import type { Summary } from "../../journal/history/summary.ts";
import { groupBy, sum } from "../../journal/statistics/chart.ts";
import { type Tally, tallyOf } from "../../journal/statistics/tally.ts";
import type { MastermindFacts } from "./chronicle.ts";
import { type Break, boardKey, breaksOf, type Marks, worthGrading } from "./marks.ts";

/** The codes tried under one set of rules. */
export interface Distribution {
  /** A preset's name, or "custom". */
  readonly name: string;
  readonly rules: Rules;
  readonly codes: number;
  /** Entry i counts the codes broken in i + 1 guesses. */
  readonly histogram: readonly number[];
  /** Guesses for a broken code. */
  readonly average: number | null;
  /** The same for perfect play over all codes, where it is quick to work out. */
  readonly perfect: {
    readonly histogram: readonly number[];
    readonly average: number | null;
  } | null;
}

export interface MastermindTotals extends Tally {
  /** Single games in which the player set the code. */
  readonly set: number;
  readonly daily: Streak;
  /** The most played first. */
  readonly byRules: readonly Distribution[];
  /** The guesses given away in each recent game, oldest first. */
  readonly skill: readonly { readonly at: number; readonly cost: number }[];
}

export function mastermindTotals(
  summaries: readonly Summary<MastermindFacts>[],
  marks: Marks,
  today: string,
): MastermindTotals {
  const breaks = breaksOf(summaries);
  const groups = groupBy(
    breaks,
    ({ rules }) => `${boardKey(rules)} ${rules.digits} ${rules.turns}`,
  );
  return {
    ...tallyOf(summaries),
    set: summaries.filter(
      ({ over, outcome, company }) =>
        over && !outcome && (company === "local" || company === "online"),
    ).length,
    daily: streakOf(summaries, today),
    byRules: [...groups.values()]
      .flatMap((group) => (group[0] ? distributionOf(group[0].rules, group, marks) : []))
      .sort((a, b) => b.codes - a.codes),
    skill: worthGrading(breaks)
      .flatMap(({ key, at }) => {
        const cost = marks.costs[key];
        return typeof cost === "number" ? { at, cost } : [];
      })
      .reverse(),
  };
}

function distributionOf(rules: Rules, breaks: readonly Break[], marks: Marks): Distribution {
  const histogram = new Array<number>(rules.turns).fill(0);
  for (const { guesses, broken } of breaks) {
    if (broken) histogram[guesses - 1] = (histogram[guesses - 1] ?? 0) + 1;
  }
  const perfect = marks.perfect[boardKey(rules)];
  return {
    name: presetOf(rules) ?? "custom",
    rules: { ...rules, games: 1 },
    codes: breaks.length,
    histogram,
    average: averageOf(histogram),
    perfect: perfect ? { histogram: perfect, average: averageOf(perfect) } : null,
  };
}

function averageOf(histogram: readonly number[]): number | null {
  const codes = sum(histogram);
  return codes === 0 ? null : sum(histogram.map((count, at) => count * (at + 1))) / codes;
}
