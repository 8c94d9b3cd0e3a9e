import { titleOf } from "@pegbox/play";
import { dailyStanding, describeStreak, localDate } from "@pegbox/play/journal/daily";
import type { ReactElement } from "react";
import type { House } from "../../frame/house.ts";
import { loadPuzzleGame, type PuzzleName } from "../games.ts";
import { dailySave, describeStanding, standings } from "../standings.ts";
import { Choices } from "./Choices.tsx";
import { Outcome } from "./Outcome.tsx";
import { puzzlePage } from "./Puzzle.tsx";
import { replayPage } from "./Replay.tsx";

export async function dailiesPage(house: House, date: string = localDate()): Promise<ReactElement> {
  const choices = (await standings(house.store, date)).map((standing) => ({
    label: titleOf(standing.name),
    about: describeStanding(standing),
    open: () => dailyPage(house, standing.name, date),
  }));
  const note = "Everyone gets the same code and board. Win without help to keep a streak.";
  return <Choices title="Dailies" detail={date} note={note} choices={choices} />;
}

/** The match or, once it is over, its result. */
export async function dailyPage(
  house: House,
  name: PuzzleName,
  date: string,
): Promise<ReactElement> {
  const game = await loadPuzzleGame(name);
  const { attempt, share, streak } = await dailyStanding(house.store, game.daily, date);
  const again = (): Promise<ReactElement> => dailyPage(house, name, date);
  if (attempt === null || share === null) {
    const save = await dailySave(house, game, date);
    return puzzlePage(house, game, save, { banner: `Daily ${date}`, label: "Result", next: again });
  }
  return (
    <Outcome
      title={`Daily ${titleOf(name)}`}
      headline={`${attempt.result}. ${describeStreak(streak)}`}
      shared={share}
      note="This gives nothing away, so you can share it."
      next={{ key: "r", label: "Replay", open: () => replayPage(house, attempt, again) }}
    />
  );
}
