import { type GameTypes, listed, quote, tidy, unwrap } from "@pegbox/core";
import { type Save, titleOf } from "@pegbox/play";
import {
  type DailyStanding,
  dailyStanding,
  describeStreak,
  localDate,
  OFF_DAY_NOTE,
  parseDate,
} from "@pegbox/play/features/dailies";
import { type AppServices, openApp } from "../../frame/app.ts";
import { leave, reject } from "../../frame/exit.ts";
import { answer } from "../../frame/output.ts";
import type { LineIO } from "../../frame/plain/lineIO.ts";
import type { Activity } from "../../frame/plugins.ts";
import { loadPuzzleGame, PUZZLES, type PuzzleName } from "./games.ts";
import type { PuzzleGame } from "./historyGame.ts";
import { accept, type LinkFlags, makeLink } from "./links.ts";
import { dailySave, describeStanding, standings } from "./standings.ts";

function reportOf({ date, attempt, onTime, streak, share }: DailyStanding): object {
  const [id, outcome] = [attempt?.id ?? null, attempt?.outcome ?? null];
  return { date, id, over: attempt?.over ?? false, outcome, onTime, streak, share };
}

export function daily(name: PuzzleName | undefined, flags: { readonly date?: string }): Activity {
  const date = flags.date === undefined ? localDate() : unwrap(parseDate(flags.date));
  return {
    inLines: (app, io) =>
      name === undefined ? listDailies(app, io, date) : playDaily(app, io, name, date),
    async onScreen(app) {
      const { dailiesPage, dailyPage } = await import("./screen/dailies.tsx");
      return name === undefined ? dailiesPage(app, flags.date && date) : dailyPage(app, name, date);
    },
  };
}

async function listDailies({ store }: AppServices, io: LineIO, date: string): Promise<object> {
  const all = await standings(store, date);
  io.say(
    `The dailies of ${date}:`,
    ...all.map((each) => `${titleOf(each.name)}: ${describeStanding(each)}`),
  );
  return Object.fromEntries(all.map((each) => [each.name, reportOf(each)]));
}

export async function chooseDaily(app: AppServices, io: LineIO): Promise<unknown> {
  const names = PUZZLES.map(({ name }) => name);
  await listDailies(app, io, localDate());
  for (;;) {
    const line = await io.ask(`Type ${listed(names, "or")}:`);
    if (line === null) return null;
    const name = names.find((known) => known === tidy(line));
    if (name !== undefined) return playDaily(app, io, name, localDate());
    io.refuse(`${quote(line)} has no daily.`);
  }
}

async function playDaily(
  app: AppServices,
  io: LineIO,
  name: PuzzleName,
  date: string,
): Promise<object> {
  const game = await loadPuzzleGame(name);
  let standing = await dailyStanding(app.store, game.daily, date);
  if (standing.share === null) {
    io.say(`The daily of ${date}.`, ...(standing.onTime ? [] : [OFF_DAY_NOTE]));
    await playInLines(app, io, game, await dailySave(app, game, date));
    standing = await dailyStanding(app.store, game.daily, date);
  } else io.say(`You have played the daily of ${date}.`);
  if (standing.share !== null) io.say("", standing.share, "", describeStreak(standing.streak));
  return reportOf(standing);
}

async function playInLines(
  app: AppServices,
  io: LineIO,
  game: PuzzleGame,
  save: Save<GameTypes>,
): Promise<unknown> {
  const { handle, runner } = game.seat(app, save);
  const result = await game.playLineMode(handle, runner, io);
  await handle.close();
  return result;
}

export function challenge(link: string): Activity {
  if (tidy(link) === "okey") reject("Okey has no challenges. Choose mastermind or minesweeper.");
  return {
    async inLines(app, io) {
      const { game, save } = unwrap(await accept(app, link));
      const { over } = game.codec.game.status(save.state);
      io.say(over ? "You have played this challenge." : "A challenge.");
      return playInLines(app, io, game, save);
    },
    onScreen: async (app) =>
      (await import("./screen/challenges.tsx")).challengePage(app, unwrap(await accept(app, link))),
  };
}

export async function makeChallenge(
  name: PuzzleName,
  words: string,
  flags: LinkFlags,
): Promise<void> {
  const link = unwrap(await makeLink(openApp(flags.seed), name, words, flags));
  const advice = "A friend opens it in a browser, or needs no server with: pegbox challenge LINK";
  answer(flags, { link }, () => (process.stdout.isTTY ? [link, advice] : [link]));
  // A worker may have made the board.
  await leave(0);
}
