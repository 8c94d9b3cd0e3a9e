import { deriveSeed, type GameTypes, ok, type Result } from "@pegbox/core";
import type { Save } from "../../saves.ts";
import type { Scene } from "../../sitting.ts";
import type { Store } from "../../store.ts";
import type { Jobs, Thinker } from "../../thinker.ts";
import { titleOf } from "../../words.ts";
import { type Chronicle, sceneOf } from "../chronicle.ts";
import { attemptsByPuzzle, dailyKey } from "../history/attempts.ts";
import { findSave, readShelves, reopen } from "../history/shelfIndex.ts";
import { asAttempt } from "../history/spoiled.ts";
import type { Summary } from "../history/summary.ts";
import { localDate } from "./date.ts";
import { isOnTime, type Streak, streakOf } from "./streak.ts";

/** A game's puzzle of the day: `mastermindDaily` or `minesweeperDaily`. */
export interface Daily<T extends GameTypes, J extends Jobs> {
  readonly chronicle: Chronicle<T, unknown>;
  /** The same puzzle for the same seed, on every device. */
  deal(seed: string, thinker: Thinker<J>): Promise<Result<Save<T>>>;
  /** How a finished one went, in lines that give nothing away. */
  boast(scene: Scene<T>): string[];
}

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

/** Looks without starting anything. Ask again once the sitting has `settled`, for the result. */
export async function dailyStanding<T extends GameTypes, J extends Jobs>(
  store: Store,
  { chronicle, boast }: Daily<T, J>,
  date: string = localDate(),
): Promise<DailyStanding> {
  const summaries = await summariesOf(store, chronicle);
  const opened = attemptAt(summaries, date);
  const attempt = opened?.begun ? opened : null;
  const onTime = opened ? isOnTime(opened) : date === localDate();
  const streak = streakOf(summaries, date);
  const save = attempt?.over ? await findSave(store, chronicle, attempt.id) : null;
  const lines = save && [
    `Pegbox daily ${titleOf(chronicle.family)} ${date}`,
    ...boast(sceneOf(chronicle.game, save.record, save.state)),
    ...(onTime && streak.current > 1 ? [`${streak.current} days in a row`] : []),
  ];
  return { date, attempt, onTime, streak, share: lines?.join("\n") ?? null };
}

/** The date's match, to `sitDown` at: new, as it was left, or finished if it has been played. */
export async function openDaily<T extends GameTypes, J extends Jobs>(
  store: Store,
  daily: Daily<T, J>,
  thinker: Thinker<J>,
  date: string = localDate(),
): Promise<Result<Save<T>>> {
  const { chronicle } = daily;
  const startedOn = localDate();
  const attempt = attemptAt(await summariesOf(store, chronicle), date);
  const save = attempt && (await reopen(store, chronicle, attempt.id));
  if (save !== null) return ok(save);

  const dealt = await daily.deal(deriveSeed("daily", chronicle.family, date), thinker);
  if (!dealt.ok) return dealt;
  return ok(await asAttempt(store, dealt.value, dailyKey(date), { daily: date, startedOn }));
}

/** An attempt is known by its record and not by its id, which changes if two windows play it. */
function summariesOf<T extends GameTypes>(
  store: Store,
  chronicle: Chronicle<T, unknown>,
): Promise<Summary[]> {
  return readShelves(store, chronicle).then(
    ({ summaries }) => summaries,
    () => [],
  );
}

/** Merely opening a daily before its date does not use it up. */
function attemptAt(summaries: readonly Summary[], date: string): Summary | null {
  const today = localDate();
  const attempts = summaries.filter(
    (each) =>
      each.daily === date && (each.begun || each.helped || isOnTime(each) || date !== today),
  );
  return attemptsByPuzzle(attempts).get(dailyKey(date)) ?? null;
}
