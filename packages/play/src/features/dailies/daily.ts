import { deriveSeed, type GameTypes, ok, type Result } from "@pegbox/core";
import { t } from "@pegbox/messages/dailies";
import { gameTitle } from "../../catalogue/index.ts";
import { attemptsByContest, dailyKey } from "../../frame/history/attempts.ts";
import type { Daily } from "../../frame/history/contests.ts";
import { localDate } from "../../frame/history/date.ts";
import { findSave, reopen } from "../../frame/history/findSave.ts";
import { isOnTime, type Streak, streakOf } from "../../frame/history/streak.ts";
import type { Summary } from "../../frame/history/summary.ts";
import { readCollections } from "../../frame/history/summaryIndex.ts";
import { type HistoryAdapter, snapshotOf } from "../../frame/historyAdapter.ts";
import type { JobRunner, Jobs } from "../../frame/jobRunner.ts";
import type { Save } from "../../frame/saves.ts";
import type { Store } from "../../frame/store.ts";
import { asAttempt } from "../history/spoiled.ts";

/** How one date's daily stands. */
export interface DailyStanding {
  readonly date: string;
  /** Null until its first move. */
  readonly attempt: Summary | null;
  /** Whether it was started on its date or, if it has yet to be, whether that is today. */
  readonly onTime: boolean;
  /** As of `date`. */
  readonly streak: Streak;
  /** The spoiler-free text to share. Null until it is finished. */
  readonly share: string | null;
}

/**
 * Looks without starting anything. Ask again once the match handle has `settled`, for the result.
 * Given a runner, the text to share has the coach's figures too.
 */
export async function dailyStanding<T extends GameTypes, J extends Jobs>(
  store: Store,
  { adapter, shareLines, gradeLines }: Daily<T, J>,
  date: string = localDate(),
  runner?: JobRunner<J>,
): Promise<DailyStanding> {
  const summaries = await summariesOf(store, adapter);
  const opened = attemptAt(summaries, date);
  const attempt = opened?.begun ? opened : null;
  const onTime = opened ? isOnTime(opened) : date === localDate();
  const streak = streakOf(summaries, date);
  const save = attempt?.over ? await findSave(store, adapter.game, attempt.id) : null;
  const snapshot = save && snapshotOf(adapter.game, save.record, save.state);
  // The result stands without the coach.
  const graded = snapshot && runner && (await gradeLines?.(snapshot, runner).catch(() => []));
  const lines = snapshot && [
    t.shareTitle({ game: gameTitle(adapter.id), date }),
    ...shareLines(snapshot),
    ...(graded ?? []),
    ...(onTime && streak.current > 1 ? [t.shareStreak({ days: streak.current })] : []),
  ];
  return { date, attempt, onTime, streak, share: lines?.join("\n") ?? null };
}

/** The date's match, for `runMatch`: new, as it was left, or finished if it has been played. */
export async function openDaily<T extends GameTypes, J extends Jobs>(
  store: Store,
  daily: Daily<T, J>,
  runner: JobRunner<J>,
  date: string = localDate(),
): Promise<Result<Save<T>>> {
  const { adapter } = daily;
  const startedOn = localDate();
  const attempt = attemptAt(await summariesOf(store, adapter), date);
  const save = attempt && (await reopen(store, adapter.game, attempt.id));
  if (save !== null) return ok(save);

  const dealt = await daily.deal(deriveSeed("daily", adapter.id, date), runner);
  if (!dealt.ok) return dealt;
  return ok(await asAttempt(store, dealt.value, dailyKey(date), { daily: date, startedOn }));
}

/** An attempt is known by its record and not by its id, which changes if two windows play it. */
export function summariesOf<T extends GameTypes>(
  store: Store,
  adapter: HistoryAdapter<T, unknown>,
): Promise<Summary[]> {
  return readCollections(store, adapter).then(
    ({ summaries }) => summaries,
    () => [],
  );
}

/** Merely opening a daily before its date does not use it up. */
export function attemptAt(summaries: readonly Summary[], date: string): Summary | null {
  const today = localDate();
  const attempts = summaries.filter(
    (each) =>
      each.daily === date && (each.begun || each.helped || isOnTime(each) || date !== today),
  );
  return attemptsByContest(attempts).get(dailyKey(date)) ?? null;
}
