import { deriveSeed, type GameTypes, ok, type Result } from "@pegbox/core";
import { freshSeed } from "../../fresh.ts";
import type { Save } from "../../saves.ts";
import type { Scene } from "../../sitting.ts";
import type { Store } from "../../store.ts";
import type { Jobs, Thinker } from "../../thinker.ts";
import { titleOf } from "../../words.ts";
import { type Chronicle, sceneOf } from "../chronicle.ts";
import { findSave, readShelves, reopen } from "../history/shelfIndex.ts";
import type { Summary } from "../history/summary.ts";
import { localDate } from "./date.ts";
import { attemptsByDate, type Streak, streakOf } from "./streak.ts";

const PREFIX = "daily-";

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
  const summaries = await readShelves(store, chronicle, { prefix: PREFIX }).then(
    (shelved) => shelved.summaries,
    () => [],
  );
  const attempt = attemptsByDate(summaries).get(date) ?? null;
  const streak = streakOf(summaries, date);
  const save = attempt?.over ? await findSave(store, chronicle, attempt.id) : null;
  const lines = save && [
    `Pegbox daily ${titleOf(chronicle.family)} ${date}`,
    ...boast(sceneOf(chronicle.game, save.record, save.state)),
    ...(streak.current > 1 ? [`${streak.current} days in a row`] : []),
  ];
  return { date, attempt, streak, share: lines?.join("\n") ?? null };
}

/** The date's match, to `sitDown` at: new, as it was left, or finished if it has been played. */
export async function openDaily<T extends GameTypes, J extends Jobs>(
  store: Store,
  daily: Daily<T, J>,
  thinker: Thinker<J>,
  date: string = localDate(),
): Promise<Result<Save<T>>> {
  const { chronicle } = daily;
  const { attempt } = await dailyStanding(store, daily, date);
  const save = attempt && (await reopen(store, chronicle, attempt.id));
  if (save !== null) return ok(save);

  const dealt = await daily.deal(deriveSeed("daily", chronicle.family, date), thinker);
  if (!dealt.ok) return dealt;
  const { record, state } = dealt.value;
  // Each attempt has an id of its own, so that a second window cannot overwrite a result.
  const id = `${PREFIX}${date}-${freshSeed().slice(0, 6)}`;
  return ok({ state, record: { ...record, id, meta: { ...record.meta, daily: date } } });
}
