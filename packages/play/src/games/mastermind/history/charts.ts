import { plural, thousands } from "@pegbox/core";
import { localDate } from "../../../features/dailies/date.ts";
import {
  type BarChart,
  type Section,
  share,
  sum,
  type TableChart,
  type TrendChart,
} from "../../../features/statistics/chart.ts";
import { scoreFigures, streakFigures, tallyNotes } from "../../../features/statistics/tally.ts";
import { titleOf } from "../../../frame/words.ts";
import { ruleFacts, rulesTitle } from "../words.ts";
import {
  type Distribution,
  type MastermindTotals,
  rulesKey,
  type SetterDistribution,
} from "./totals.ts";

const RULES_CHARTED = 4;
/** Longer games share the last bar. */
const MOST_BARS = 12;

export function mastermindSection(totals: MastermindTotals): Section {
  const [first, ...others] = totals.byRules.slice(0, RULES_CHARTED).map((all) => {
    const setters = totals.bySetter.filter(({ rules }) => rulesKey(rules) === rulesKey(all.rules));
    return [guessChart(all), setterTable(all, setters)];
  });
  const skill = totals.skill.length > 1 ? [skillChart(totals.skill)] : [];
  return {
    game: "mastermind",
    title: "Mastermind",
    figures: [...scoreFigures(totals), ...streakFigures(totals.daily)],
    charts: first ? [...first, ...skill, ...others.flat()] : [],
    notes: tallyNotes(totals, [[totals.set, "in which you set the code"]]),
  };
}

function rulesName({ name, rules }: Distribution): string {
  return name === "custom" ? ruleFacts(rules).join(", ") : `${rulesTitle(rules)} rules`;
}

function setterTable(all: Distribution, setters: readonly SetterDistribution[]): TableChart {
  return {
    kind: "table",
    title: `By setter: ${rulesName(all)}`,
    caption: "Par is the average of perfect play against that setter, where it is known.",
    head: ["Setter", "Codes", "Broken", "Average", "Par"],
    rows: setters.map(({ setter, codes, histogram, average, par }) => [
      titleOf(setter),
      thousands(codes),
      thousands(sum(histogram)),
      average?.toFixed(2) ?? "–",
      par?.toFixed(2) ?? "–",
    ]),
  };
}

function guessChart(all: Distribution): BarChart {
  const { codes, histogram, average, perfect } = all;
  const series = [
    { counts: histogram, whole: codes },
    ...(perfect ? [{ counts: perfect.histogram, whole: sum(perfect.histogram) }] : []),
  ];
  const longest = Math.max(...series.map(({ counts }) => counts.findLastIndex(Boolean) + 1));
  const missed = codes - sum(histogram);
  const rows = Array.from({ length: Math.min(longest, MOST_BARS) }, (_, at) => {
    const rest = at === MOST_BARS - 1 && longest > MOST_BARS;
    const parts = series.map(({ counts }) => sum(counts.slice(at, rest ? undefined : at + 1)));
    return { label: `${at + 1}${rest ? "+" : ""}`, parts };
  }).concat(missed > 0 ? [{ label: "Lost", parts: [missed, 0] }] : []);
  const fractionOf = (part: number, at: number): number => part / (series[at]?.whole ?? 1);
  const most = Math.max(...rows.flatMap(({ parts }) => parts.map(fractionOf)));
  const caption = [
    `You broke ${thousands(codes - missed)} of ${plural(codes, "code")}`,
    average === null ? "." : `, in ${average.toFixed(2)} guesses on average.`,
    perfect?.average
      ? ` Perfect play takes ${perfect.average.toFixed(2)} against a fair setter.`
      : "",
  ];
  return {
    kind: "bars",
    title: `Guesses: ${rulesName(all)}`,
    caption: caption.join(""),
    series: perfect ? ["You", "Perfect play"] : ["You"],
    rows: rows.map(({ label, parts }) => ({
      label,
      measures: series.map(({ whole }, at) => ({
        size: (parts[at] ?? 0) / whole / most,
        text: share(parts[at] ?? 0, whole),
      })),
    })),
  };
}

function skillChart(skill: MastermindTotals["skill"]): TrendChart {
  const costs = skill.map(({ cost }) => cost);
  const top = Math.max(1, Math.ceil(Math.max(...costs)));
  const mean = (some: readonly number[]): string => (sum(some) / some.length).toFixed(2);
  const half = costs.length >> 1;
  const trend = `${mean(costs.slice(-half))} a game in your last ${half}, and ${mean(costs.slice(0, -half))} before.`;
  return {
    kind: "trend",
    title: "Skill: guesses given away",
    caption: `Lower is better, and luck plays no part. You gave away ${half < 3 ? `${mean(costs)} a game.` : trend}`,
    axis: ["0", String(top)],
    points: skill.map(({ at, cost }) => ({
      label: localDate(at),
      size: cost / top,
      text: cost.toFixed(2),
    })),
  };
}
