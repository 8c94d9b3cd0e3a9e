import { plural, thousands } from "@pegbox/core";
import type { Summary } from "../../../features/history/summary.ts";
import { type BarChart, type Section, share, sum } from "../../../features/statistics/chart.ts";
import {
  scoreFigures,
  type Tally,
  tallyNotes,
  tallyOf,
} from "../../../features/statistics/tally.ts";
import type { OkeyFacts } from "./historyAdapter.ts";

/** `played` and `won` count matches. Hands count as they end, even in a match that goes on. */
export interface OkeyTotals extends Tally {
  readonly hands: { readonly played: number } & Pick<
    OkeyFacts,
    "won" | "unscored" | "pairs" | "withOkey"
  >;
  readonly safes: { readonly opened: number; readonly chips: number };
}

export function okeyTotals(summaries: readonly Summary<OkeyFacts>[]): OkeyTotals {
  const own = summaries.filter(
    ({ company, helped }) => !helped && (company === "local" || company === "online"),
  );
  const total = (fact: keyof OkeyFacts): number => sum(own.map(({ facts }) => facts[fact]));
  return {
    ...tallyOf(summaries),
    hands: {
      played: total("hands"),
      won: total("won"),
      unscored: total("unscored"),
      pairs: total("pairs"),
      withOkey: total("withOkey"),
    },
    safes: { opened: total("safes"), chips: total("chips") },
  };
}

export function okeySection(totals: OkeyTotals): Section {
  const { hands, safes } = totals;
  const section = { game: "okey", title: "Okey", notes: tallyNotes(totals) } as const;
  if (hands.played === 0) return { ...section, figures: [], charts: [] };
  const all = barChart(
    "Hands",
    `You won ${thousands(hands.won)} of ${plural(hands.played, "hand")}.`,
    hands.played,
    {
      "You won": hands.won,
      "Others won": hands.played - hands.won - hands.unscored,
      "Nobody won": hands.unscored,
    },
  );
  const taken = `You opened ${plural(safes.opened, "safe")}, and took ${plural(safes.chips, "chip")}.`;
  const wins = barChart("Your winning hands", taken, hands.won, {
    "Seven pairs": hands.pairs,
    "With the okey": hands.withOkey,
    "Opened the safe": safes.opened,
  });
  return {
    ...section,
    figures: [
      ...scoreFigures(totals, "Matches"),
      { label: "Hands", value: thousands(hands.played) },
      { label: "Safes", value: thousands(safes.opened) },
    ],
    charts: hands.won > 0 ? [all, wins] : [all],
  };
}

function barChart(
  title: string,
  caption: string,
  whole: number,
  parts: Record<string, number>,
): BarChart {
  const rows = Object.entries(parts).map(([label, part]) => ({
    label,
    measures: [{ size: part / whole, text: `${thousands(part)} (${share(part, whole)})` }],
  }));
  return { kind: "bars", title, caption, series: ["Hands"], rows };
}
