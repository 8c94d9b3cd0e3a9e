import { type GameTypes, unwrap } from "@pegbox/core";
import { t } from "@pegbox/messages/terminal-history";
import type { Save } from "@pegbox/play";
import { CONTEST_FAMILIES, type ContestFamily } from "@pegbox/play/catalogue";
import {
  type DailyStanding,
  dailyStanding,
  describeStreak,
  offDayNote,
  openDaily,
} from "@pegbox/play/features/dailies";
import type { ContestGame } from "../../frame/historyGame.ts";
import type { App } from "../../frame/plugins.ts";
import { loadContestGame } from "./contestGame.ts";

type NamedStanding = DailyStanding & { readonly name: ContestFamily };

export function standings(app: App, date?: string): Promise<NamedStanding[]> {
  return Promise.all(
    CONTEST_FAMILIES.map(async (name) => ({
      name,
      ...(await gradedStanding(app, await loadContestGame(app, name), date)),
    })),
  );
}

/** With the coach's figures in the text to share. */
export function gradedStanding(app: App, game: ContestGame, date?: string): Promise<DailyStanding> {
  const runner = game.createJobRunner();
  return dailyStanding(app.store, game.daily, date, runner).finally(runner.close);
}

export function describeStanding({ attempt, onTime, streak }: DailyStanding): string {
  const note = onTime ? describeStreak(streak) : offDayNote();
  if (attempt === null) return t.dailyUnplayed({ note });
  return t.dailyPlayed({ result: attempt.result, helped: attempt.helped, note });
}

export async function dailySave(
  app: App,
  game: ContestGame,
  date: string,
): Promise<Save<GameTypes>> {
  return unwrap(await openDaily(app.store, game.daily, game.createJobRunner(), date));
}
