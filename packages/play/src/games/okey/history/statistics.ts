import { thousands } from "@pegbox/core";
import { t } from "@pegbox/messages/okey-statistics";
import { type SectionBody, shareChart, sum } from "../../../frame/history/chart.ts";
import type { GameStatistics, StatisticsSource } from "../../../frame/history/gameHistory.ts";
import type { Summary } from "../../../frame/history/summary.ts";
import {
  isOwn,
  scoreFigures,
  type Tally,
  tallyNotes,
  tallyOf,
} from "../../../frame/history/tally.ts";
import { type OkeyFacts, okeyHistory } from "./historyAdapter.ts";

/** `played` and `won` count matches. Hands count as they end, even in a match that goes on. */
interface OkeyTotals extends Tally {
  readonly hands: { readonly played: number } & Pick<
    OkeyFacts,
    "won" | "unscored" | "pairs" | "withOkey"
  >;
  readonly safes: { readonly opened: number; readonly chips: number };
}

export async function count({ played }: StatisticsSource): Promise<GameStatistics> {
  const totals = okeyTotals(await played(okeyHistory));
  return { report: () => ({ totals, section: okeySection(totals) }) };
}

function okeyTotals(summaries: readonly Summary<OkeyFacts>[]): OkeyTotals {
  const own = summaries.filter(isOwn);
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

function okeySection(totals: OkeyTotals): SectionBody {
  const { hands, safes } = totals;
  const notes = tallyNotes(totals);
  if (hands.played === 0) return { notes, figures: [], charts: [] };
  const series = t.hands();
  const all = shareChart({ title: series, caption: t.handsCaption(hands), series }, hands.played, [
    [t.youWon(), hands.won],
    [t.othersWon(), hands.played - hands.won - hands.unscored],
    [t.nobodyWon(), hands.unscored],
  ]);
  const caption = t.winsCaption(safes);
  const wins = shareChart({ title: t.winsTitle(), caption, series }, hands.won, [
    [t.sevenPairs(), hands.pairs],
    [t.withOkey(), hands.withOkey],
    [t.openedSafe(), safes.opened],
  ]);
  return {
    notes,
    figures: [
      ...scoreFigures(totals, t.matches()),
      { label: t.hands(), value: thousands(hands.played) },
      { label: t.safes(), value: thousands(safes.opened) },
    ],
    charts: hands.won > 0 ? [all, wins] : [all],
  };
}
