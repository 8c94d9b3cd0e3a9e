import { titleOf } from "@pegbox/play";
import {
  dailyStanding,
  describeStreak,
  localDate,
  OFF_DAY_NOTE,
} from "@pegbox/play/features/dailies";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { loadPuzzleGame, type PuzzleName } from "../games.ts";
import { dailySave, describeStanding, standings } from "../standings.ts";
import { Choices } from "./Choices.tsx";
import { Outcome } from "./Outcome.tsx";
import { puzzlePage } from "./Puzzle.tsx";
import { replayPage } from "./Replay.tsx";

/** Without a date, a daily is that of the day on which it is opened, however long the page has stood. */
export async function dailiesPage(app: AppServices, date?: string): Promise<ReactElement> {
  const choices = (await standings(app.store, date)).map((standing) => ({
    label: titleOf(standing.name),
    about: describeStanding(standing),
    open: () => dailyPage(app, standing.name, date ?? localDate()),
  }));
  const today = localDate();
  const note =
    (date ?? today) === today
      ? "Everyone gets the same code and board. Win without help to keep a streak."
      : OFF_DAY_NOTE;
  return <Choices title="Dailies" detail={date ?? today} note={note} choices={choices} />;
}

/** The match or, once it is over, its result. */
export async function dailyPage(
  app: AppServices,
  name: PuzzleName,
  date: string,
): Promise<ReactElement> {
  const game = await loadPuzzleGame(name);
  const { attempt, onTime, share, streak } = await dailyStanding(app.store, game.daily, date);
  const again = (): Promise<ReactElement> => dailyPage(app, name, date);
  if (attempt === null || share === null) {
    const save = await dailySave(app, game, date);
    const banner = onTime ? `Daily ${date}` : `Daily ${date}, no streak`;
    return puzzlePage(app, game, save, { banner, label: "Result", next: again });
  }
  return (
    <Outcome
      title={`Daily ${titleOf(name)}`}
      headline={`${attempt.result}. ${onTime ? describeStreak(streak) : OFF_DAY_NOTE}`}
      shared={share}
      note="This gives nothing away, so you can share it."
      next={{ key: "r", label: "Replay", open: () => replayPage(app, attempt, again) }}
    />
  );
}
