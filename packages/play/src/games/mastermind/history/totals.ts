import { presetOf, type Rules, SETTERS } from "@pegbox/core/mastermind";
import { groupBy, sum } from "../../../frame/history/chart.ts";
import { type Streak, streakOf } from "../../../frame/history/streak.ts";
import type { Summary } from "../../../frame/history/summary.ts";
import { type Tally, tallyOf } from "../../../frame/history/tally.ts";
import type { MastermindFacts, SetterKind } from "./historyAdapter.ts";
import { type Break, boardKey, breaksOf, type Marks, worthGrading } from "./marks.ts";
import { parOf } from "./par.ts";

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

/** Those of them that one kind of setter hid. */
export interface SetterDistribution extends Omit<Distribution, "perfect"> {
  readonly setter: SetterKind;
  /** The average of perfect play against this setter, where it is known. */
  readonly par: number | null;
}

export interface MastermindTotals extends Tally {
  /** Single games in which the player set the code. */
  readonly set: number;
  readonly daily: Streak;
  /** The most played first. */
  readonly byRules: readonly Distribution[];
  /** In the same order. */
  readonly bySetter: readonly SetterDistribution[];
  /** The guesses given away in each recent game, oldest first. */
  readonly skill: readonly { readonly at: number; readonly cost: number }[];
}

export function mastermindTotals(
  summaries: readonly Summary<MastermindFacts>[],
  marks: Marks,
  today: string,
): MastermindTotals {
  const breaks = breaksOf(summaries);
  const groups = groupBy(breaks, ({ rules }) => rulesKey(rules));
  const byPlay = [...groups.values()].sort((a, b) => b.length - a.length);
  return {
    ...tallyOf(summaries),
    set: summaries.filter(
      ({ over, outcome, company }) =>
        over && !outcome && (company === "local" || company === "online"),
    ).length,
    daily: streakOf(summaries, today),
    byRules: byPlay.flatMap((group) =>
      group[0] ? distributionOf(group[0].rules, group, marks) : [],
    ),
    bySetter: byPlay.flatMap((group) => splitBySetter(group, marks)),
    skill: worthGrading(breaks)
      .flatMap(({ key, at }) => {
        const cost = marks.costs[key];
        return typeof cost === "number" ? { at, cost } : [];
      })
      .reverse(),
  };
}

/** The same for rules whose games are counted together. */
export function rulesKey(rules: Rules): string {
  return `${boardKey(rules)} ${rules.digits} ${rules.turns}`;
}

function splitBySetter(breaks: readonly Break[], marks: Marks): SetterDistribution[] {
  return [...SETTERS, "human" as const].flatMap((setter) => {
    const own = breaks.filter((each) => each.setter === setter);
    if (own[0] === undefined) return [];
    const { perfect, ...rest } = distributionOf(own[0].rules, own, marks);
    return { setter, ...rest, par: parOf(rest.rules, setter, perfect?.average ?? null) };
  });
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
