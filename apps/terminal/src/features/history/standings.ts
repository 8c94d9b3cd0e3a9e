import { type GameTypes, unwrap } from "@pegbox/core";
import { t } from "@pegbox/messages/terminal-history";
import type { Save } from "@pegbox/play";
import { PUZZLE_FAMILIES, type PuzzleFamily } from "@pegbox/play/catalogue";
import {
  type DailyStanding,
  dailyStanding,
  describeStreak,
  offDayNote,
  openDaily,
} from "@pegbox/play/features/dailies";
import type { PuzzleGame } from "../../frame/historyGame.ts";
import type { App } from "../../frame/plugins.ts";
import { loadPuzzleGame } from "./puzzleGame.ts";

type NamedStanding = DailyStanding & { readonly name: PuzzleFamily };

export function standings(app: App, date?: string): Promise<NamedStanding[]> {
  return Promise.all(
    PUZZLE_FAMILIES.map(async (name) => ({
      name,
      ...(await gradedStanding(app, await loadPuzzleGame(app, name), date)),
    })),
  );
}

/** With the coach's figures in the text to share. */
export function gradedStanding(app: App, game: PuzzleGame, date?: string): Promise<DailyStanding> {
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
  game: PuzzleGame,
  date: string,
): Promise<Save<GameTypes>> {
  return unwrap(await openDaily(app.store, game.daily, game.createJobRunner(), date));
}
