import { thousands } from "@pegbox/core";
import { decimal } from "@pegbox/messages";
import { t as okey } from "@pegbox/messages/okey-statistics";
import { t } from "@pegbox/messages/okey101-statistics";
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
import { type Okey101Facts, okey101History } from "./historyAdapter.ts";

/** `played` and `won` count matches. Hands count as they end, even in a match that goes on. */
interface Totals extends Tally, Pick<Okey101Facts, "points" | "fines"> {
  readonly hands: { readonly played: number } & Pick<Okey101Facts, "won" | "undecided">;
  readonly openings: { readonly best: number } & Pick<Okey101Facts, "melds" | "pairs">;
}

export async function count({ played }: StatisticsSource): Promise<GameStatistics> {
  const totals = totalsOf(await played(okey101History));
  return { report: () => ({ totals, section: sectionOf(totals) }) };
}

function totalsOf(summaries: readonly Summary<Okey101Facts>[]): Totals {
  const own = summaries.filter(isOwn).map(({ facts }) => facts);
  const total = (fact: keyof Okey101Facts): number => sum(own.map((facts) => facts[fact]));
  const best = own.reduce((most, { bestOpening }) => Math.max(most, bestOpening), 0);
  return {
    ...tallyOf(summaries),
    hands: { played: total("hands"), won: total("won"), undecided: total("undecided") },
    openings: { melds: total("melds"), pairs: total("pairs"), best },
    points: total("points"),
    fines: total("fines"),
  };
}

function sectionOf(totals: Totals): SectionBody {
  const { hands, openings, points, fines } = totals;
  const notes = tallyNotes(totals);
  if (hands.played === 0) return { notes, figures: [], charts: [] };
  const series = okey.hands();
  const opened = openings.melds + openings.pairs;
  const caption = t.openingsCaption({ opened, played: hands.played, best: openings.best });
  return {
    notes,
    figures: [
      ...scoreFigures(totals, okey.matches()),
      { label: t.pointsAHand(), value: decimal(points / hands.played, 1) },
      { label: t.fines(), value: thousands(fines) },
    ],
    charts: [
      shareChart({ title: series, caption: okey.handsCaption(hands), series }, hands.played, [
        [okey.youWon(), hands.won],
        [okey.othersWon(), hands.played - hands.won - hands.undecided],
        [okey.nobodyWon(), hands.undecided],
      ]),
      shareChart({ title: t.openings(), caption, series }, hands.played, [
        [t.withMelds(), openings.melds],
        [t.withPairs(), openings.pairs],
        [t.neverOpened(), hands.played - opened],
      ]),
    ],
  };
}
