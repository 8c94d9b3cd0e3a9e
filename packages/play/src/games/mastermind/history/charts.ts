import { thousands } from "@pegbox/core";
import { presetOf, type Rules } from "@pegbox/core/mastermind";
import { calendarDate, decimal } from "@pegbox/messages";
import { t as history } from "@pegbox/messages/mastermind-history";
import { t } from "@pegbox/messages/mastermind-statistics";
import {
  type BarChart,
  type SectionBody,
  share,
  sum,
  type TableChart,
  type TrendChart,
} from "../../../frame/history/chart.ts";
import { localDate } from "../../../frame/history/date.ts";
import { scoreFigures, streakFigures, tallyNotes } from "../../../frame/history/tally.ts";
import {
  type Distribution,
  type MastermindTotals,
  rulesKey,
  type SetterDistribution,
} from "./totals.ts";

const RULES_CHARTED = 4;
/** Longer games share the last bar. */
const MOST_BARS = 12;

export function mastermindSection(totals: MastermindTotals): SectionBody {
  const [first, ...others] = totals.byRules.slice(0, RULES_CHARTED).map((all) => {
    const setters = totals.bySetter.filter(({ rules }) => rulesKey(rules) === rulesKey(all.rules));
    return [guessChart(all), setterTable(all, setters)];
  });
  const skill = totals.skill.length > 1 ? [skillChart(totals.skill)] : [];
  return {
    figures: [...scoreFigures(totals), ...streakFigures(totals.daily)],
    charts: first ? [...first, ...skill, ...others.flat()] : [],
    notes: tallyNotes(totals, [[totals.set, t.apartSet]]),
  };
}

function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  return preset
    ? t.presetRules({ preset: history.preset({ preset }) })
    : t.customRules({ ...rules, highest: rules.colours - 1 });
}

function setterTable(all: Distribution, setters: readonly SetterDistribution[]): TableChart {
  return {
    kind: "table",
    title: t.settersTitle({ rules: rulesName(all.rules) }),
    caption: t.settersCaption(),
    head: [t.setter(), t.codes(), t.broken(), t.average(), t.par()],
    rows: setters.map(({ setter, codes, histogram, average, par }) => [
      t.setterName({ setter }),
      thousands(codes),
      thousands(sum(histogram)),
      typeof average === "number" ? decimal(average, 2) : "–",
      typeof par === "number" ? decimal(par, 2) : "–",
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
  }).concat(missed > 0 ? [{ label: t.lost(), parts: [missed, 0] }] : []);
  const fractionOf = (part: number, at: number): number => part / (series[at]?.whole ?? 1);
  const most = Math.max(...rows.flatMap(({ parts }) => parts.map(fractionOf)));
  const score = { broken: codes - missed, codes };
  const caption = [
    average === null ? t.brokeNone(score) : t.brokeSome({ ...score, average: decimal(average, 2) }),
    ...(perfect?.average ? [t.perfectTakes({ average: decimal(perfect.average, 2) })] : []),
  ];
  return {
    kind: "bars",
    title: t.guessesTitle({ rules: rulesName(all.rules) }),
    caption: caption.join(" "),
    series: perfect ? [t.you(), t.perfectPlay()] : [t.you()],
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
  const mean = (some: readonly number[]): string => decimal(sum(some) / some.length, 2);
  const half = costs.length >> 1;
  const trend = {
    games: half,
    recent: mean(costs.slice(-half)),
    before: mean(costs.slice(0, -half)),
  };
  return {
    kind: "trend",
    title: t.skillTitle(),
    caption: half < 3 ? t.skillMean({ mean: mean(costs) }) : t.skillTrend(trend),
    axis: ["0", String(top)],
    points: skill.map(({ at, cost }) => ({
      label: calendarDate(localDate(at)),
      size: cost / top,
      text: decimal(cost, 2),
    })),
  };
}
