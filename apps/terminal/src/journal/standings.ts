import { type GameTypes, unwrap } from "@pegbox/core";
import type { Save, Store } from "@pegbox/play";
import {
  type DailyStanding,
  dailyStanding,
  describeStreak,
  OFF_DAY_NOTE,
  openDaily,
} from "@pegbox/play/journal/daily";
import type { House } from "../frame/house.ts";
import { loadPuzzleGame, PUZZLES, type PuzzleName } from "./games.ts";
import type { PuzzleGame } from "./journalGame.ts";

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
  house: House,
  game: PuzzleGame,
  date: string,
): Promise<Save<GameTypes>> {
  return unwrap(await openDaily(house.store, game.daily, game.createThinker(), date));
}
