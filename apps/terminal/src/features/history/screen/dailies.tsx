import { calendarDate } from "@pegbox/messages";
import { t as calendar } from "@pegbox/messages/calendar";
import { t } from "@pegbox/messages/terminal-history";
import { CONTEST_FAMILIES, type ContestFamily, gameTitle } from "@pegbox/play/catalogue";
import { describeStreak, localDate, offDayNote } from "@pegbox/play/features/dailies";
import { loadCalendar } from "@pegbox/play/features/dailies/calendar";
import type { ReactElement } from "react";
import type { App } from "../../../frame/plugins.ts";
import { loadContestGame } from "../contestGame.ts";
import { dailySave, describeStanding, gradedStanding, standings } from "../standings.ts";
import { Calendar } from "./Calendar.tsx";
import { Choices } from "./Choices.tsx";
import { contestPage } from "./Contest.tsx";
import { Outcome } from "./Outcome.tsx";
import { replayPage } from "./Replay.tsx";

/** Without a date, a daily is that of the day on which it is opened, however long the page has stood. */
export async function dailiesPage(app: App, date?: string): Promise<ReactElement> {
  const choices = (await standings(app, date)).map((standing) => ({
    label: gameTitle(standing.name),
    about: describeStanding(standing),
    open: () => dailyPage(app, standing.name, date ?? localDate()),
  }));
  const calendars = CONTEST_FAMILIES.map((name) => ({
    label: calendar.entry({ game: gameTitle(name) }),
    about: calendar.about(),
    open: () => calendarPage(app, name, date ?? localDate()),
  }));
  const today = localDate();
  const note = (date ?? today) === today ? t.dailiesNote() : offDayNote();
  return (
    <Choices
      title={t.dailies()}
      detail={calendarDate(date ?? today)}
      note={note}
      choices={[...choices, ...calendars]}
    />
  );
}

export async function calendarPage(
  app: App,
  name: ContestFamily,
  date: string,
): Promise<ReactElement> {
  const { daily } = await loadContestGame(app, name);
  return (
    <Calendar
      game={gameTitle(name)}
      months={await loadCalendar(app.store, daily.adapter)}
      date={date}
      open={(chosen) => dailyPage(app, name, chosen)}
      back={() => dailiesPage(app)}
    />
  );
}

/** The match or, once it is over, its result. */
export async function dailyPage(
  app: App,
  name: ContestFamily,
  date: string,
): Promise<ReactElement> {
  const game = await loadContestGame(app, name);
  const { attempt, onTime, share, streak } = await gradedStanding(app, game, date);
  const again = (): Promise<ReactElement> => dailyPage(app, name, date);
  if (attempt === null || share === null) {
    const save = await dailySave(app, game, date);
    const banner = t.dailyBanner({ date, onTime });
    return contestPage(app, game, save, { banner, label: t.result(), next: again });
  }
  return (
    <Outcome
      title={t.dailyTitle({ game: gameTitle(name) })}
      headline={t.dailyPlayed({
        result: attempt.result,
        helped: false,
        note: onTime ? describeStreak(streak) : offDayNote(),
      })}
      shared={share}
      note={t.shareNote()}
      next={{ key: "r", label: t.replay(), open: () => replayPage(app, attempt, again) }}
    />
  );
}
