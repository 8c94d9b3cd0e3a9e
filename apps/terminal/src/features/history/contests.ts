import { type GameTypes, quote, tidy, unwrap } from "@pegbox/core";
import { t as calendar } from "@pegbox/messages/calendar";
import { m, t } from "@pegbox/messages/terminal-history";
import type { Save } from "@pegbox/play";
import {
  CONTEST_FAMILIES,
  type ContestFamily,
  gameTitle,
  hasContests,
  isFamily,
} from "@pegbox/play/catalogue";
import {
  type DailyStanding,
  describeStreak,
  localDate,
  offDayNote,
  parseDate,
} from "@pegbox/play/features/dailies";
import { describeDay, loadCalendar } from "@pegbox/play/features/dailies/calendar";
import { leave, reject } from "../../frame/exit.ts";
import type { ContestGame } from "../../frame/historyGame.ts";
import { answer } from "../../frame/output.ts";
import type { LineIO } from "../../frame/plain/lineIO.ts";
import { GAME_WORDS, inEnglish } from "../../frame/plain/typedWords.ts";
import type { Activity, App } from "../../frame/plugins.ts";
import { loadContestGame } from "./contestGame.ts";
import { accept, type LinkFlags, makeLink } from "./links.ts";
import { dailySave, describeStanding, gradedStanding, standings } from "./standings.ts";

function reportOf({ date, attempt, onTime, streak, share }: DailyStanding): object {
  const [id, outcome] = [attempt?.id ?? null, attempt?.outcome ?? null];
  return { date, id, over: attempt?.over ?? false, outcome, onTime, streak, share };
}

export function daily(
  name: ContestFamily | undefined,
  flags: { readonly date?: string; readonly calendar?: boolean },
): Activity {
  const date = flags.date === undefined ? localDate() : unwrap(parseDate(flags.date));
  return {
    inLines(app, io) {
      if (flags.calendar) return listMonth(app, io, name ?? "mastermind", date);
      return name === undefined ? listDailies(app, io, date) : playDaily(app, io, name, date);
    },
    async onScreen(app) {
      const { calendarPage, dailiesPage, dailyPage } = await import("./screen/dailies.tsx");
      if (flags.calendar) return calendarPage(app, name ?? "mastermind", date);
      return name === undefined ? dailiesPage(app, flags.date && date) : dailyPage(app, name, date);
    },
  };
}

async function listDailies(app: App, io: LineIO, date: string): Promise<object> {
  const all = await standings(app, date);
  io.say(
    t.dailiesOf({ date }),
    ...all.map((each) =>
      t.dailyLine({ game: gameTitle(each.name), standing: describeStanding(each) }),
    ),
  );
  return Object.fromEntries(all.map((each) => [each.name, reportOf(each)]));
}

async function listMonth(app: App, io: LineIO, name: ContestFamily, date: string): Promise<object> {
  const { daily } = await loadContestGame(app, name);
  const { title, weeks } = (await loadCalendar(app.store, daily.adapter))(date);
  const played = weeks.flat().flatMap((day) => (day?.attempt ? [day] : []));
  io.say(calendar.title({ game: gameTitle(name) }), title);
  io.say(...(played.length === 0 ? [calendar.nonePlayed()] : played.map(describeDay)));
  return { days: played.map(({ date, state, attempt }) => ({ date, state, id: attempt?.id })) };
}

export async function chooseDaily(app: App, io: LineIO): Promise<unknown> {
  await listDailies(app, io, localDate());
  for (;;) {
    const line = await io.ask(t.typeGame({ games: CONTEST_FAMILIES }));
    if (line === null) return null;
    const name = tidy(inEnglish(line, GAME_WORDS));
    if (hasContests(name)) return playDaily(app, io, name, localDate());
    io.refuse(m.noDaily({ line: quote(line) }));
  }
}

async function playDaily(app: App, io: LineIO, name: ContestFamily, date: string): Promise<object> {
  const game = await loadContestGame(app, name);
  let standing = await gradedStanding(app, game, date);
  if (standing.share === null) {
    io.say(t.dailyOf({ date }), ...(standing.onTime ? [] : [offDayNote()]));
    await playInLines(app, io, game, await dailySave(app, game, date));
    standing = await gradedStanding(app, game, date);
  } else io.say(t.dailyDone({ date }));
  if (standing.share !== null) io.say("", standing.share, "", describeStreak(standing.streak));
  return reportOf(standing);
}

async function playInLines(
  app: App,
  io: LineIO,
  game: ContestGame,
  save: Save<GameTypes>,
): Promise<unknown> {
  const { handle, runner } = game.seat(app, save);
  const result = await game.playLineMode(handle, runner, io);
  await handle.close();
  return result;
}

export function challenge(link: string): Activity {
  const word = tidy(link);
  if (isFamily(word) && !hasContests(word)) {
    reject(m.noChallenges({ game: gameTitle(word), games: CONTEST_FAMILIES }));
  }
  return {
    async inLines(app, io) {
      const { game, save } = unwrap(await accept(app, link));
      const { over } = game.codec.game.status(save.state);
      io.say(over ? t.challengeDone() : t.aChallenge());
      return playInLines(app, io, game, save);
    },
    onScreen: async (app) =>
      (await import("./screen/challenges.tsx")).challengePage(app, unwrap(await accept(app, link))),
  };
}

export async function makeChallenge(
  app: App,
  name: ContestFamily,
  words: string,
  flags: LinkFlags,
): Promise<void> {
  const link = unwrap(await makeLink(app, name, words, flags));
  const advice = t.linkAdvice();
  answer(flags, { link }, () => (process.stdout.isTTY ? [link, advice] : [link]));
  // A worker may have made the board.
  await leave(0);
}
