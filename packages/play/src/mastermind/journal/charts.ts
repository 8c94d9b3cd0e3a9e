import { plural, thousands } from "@pegbox/core";
import { localDate } from "../../journal/daily/date.ts";
import {
  type BarChart,
  type Section,
  share,
  sum,
  type TrendChart,
} from "../../journal/statistics/chart.ts";
import { scoreFigures, streakFigures, tallyNotes } from "../../journal/statistics/tally.ts";
import { ruleFacts, rulesTitle } from "../words.ts";
import type { Distribution, MastermindTotals } from "./totals.ts";

const RULES_CHARTED = 4;
/** Longer games share the last bar. */
const MOST_BARS = 12;

export function mastermindSection(totals: MastermindTotals): Section {
  const [first, ...others] = totals.byRules.slice(0, RULES_CHARTED).map(guessChart);
  const skill = totals.skill.length > 1 ? [skillChart(totals.skill)] : [];
  return {
    game: "mastermind",
    title: "Mastermind",
    figures: [...scoreFigures(totals), ...streakFigures(totals.daily)],
    charts: first ? [first, ...skill, ...others] : [],
    notes: tallyNotes(totals, [[totals.set, "in which you set the code"]]),
  };
}

function guessChart({ name, rules, codes, histogram, average, perfect }: Distribution): BarChart {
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
    perfect?.average ? ` Perfect play takes ${perfect.average.toFixed(2)}.` : "",
  ];
  return {
    kind: "bars",
    title: `Guesses: ${name === "custom" ? ruleFacts(rules).join(", ") : `${rulesTitle(rules)} rules`}`,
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
