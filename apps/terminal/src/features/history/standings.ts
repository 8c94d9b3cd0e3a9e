import { type GameTypes, unwrap } from "@pegbox/core";
import type { Save, Store } from "@pegbox/play";
import {
  type DailyStanding,
  dailyStanding,
  describeStreak,
  OFF_DAY_NOTE,
  openDaily,
} from "@pegbox/play/features/dailies";
import type { AppServices } from "../../frame/app.ts";
import { loadPuzzleGame, PUZZLES, type PuzzleName } from "./games.ts";
import type { PuzzleGame } from "./historyGame.ts";

type NamedStanding = DailyStanding & { readonly name: PuzzleName };

export function standings(store: Store, date?: string): Promise<NamedStanding[]> {
  return Promise.all(
    PUZZLES.map(async ({ name }) => ({
      name,
      ...(await dailyStanding(store, (await loadPuzzleGame(name)).daily, date)),
    })),
  );
}

export function describeStanding({ attempt, onTime, streak }: DailyStanding): string {
  const helped = attempt?.helped ? ", with help" : "";
  return `${attempt?.result ?? "Not played yet"}${helped}. ${onTime ? describeStreak(streak) : OFF_DAY_NOTE}`;
}

export async function dailySave(
  app: AppServices,
  game: PuzzleGame,
  date: string,
): Promise<Save<GameTypes>> {
  return unwrap(await openDaily(app.store, game.daily, game.createJobRunner(), date));
}
