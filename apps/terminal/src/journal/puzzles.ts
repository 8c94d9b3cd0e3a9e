import { type GameTypes, listed, quote, tidy, unwrap } from "@pegbox/core";
import { type Save, titleOf } from "@pegbox/play";
import {
  type DailyStanding,
  dailyStanding,
  describeStreak,
  localDate,
  OFF_DAY_NOTE,
  parseDate,
} from "@pegbox/play/journal/daily";
import type { Outing } from "../frame/contents.ts";
import { leave, reject } from "../frame/exit.ts";
import { type House, openHouse } from "../frame/house.ts";
import { answer } from "../frame/output.ts";
import type { Talk } from "../frame/plain/talk.ts";
import { loadPuzzleGame, PUZZLES, type PuzzleName } from "./games.ts";
import type { PuzzleGame } from "./journalGame.ts";
import { accept, type LinkFlags, makeLink } from "./links.ts";
import { dailySave, describeStanding, standings } from "./standings.ts";

function reportOf({ date, attempt, onTime, streak, share }: DailyStanding): object {
  const [id, outcome] = [attempt?.id ?? null, attempt?.outcome ?? null];
  return { date, id, over: attempt?.over ?? false, outcome, onTime, streak, share };
}

export function daily(name: PuzzleName | undefined, flags: { readonly date?: string }): Outing {
  const date = flags.date === undefined ? localDate() : unwrap(parseDate(flags.date));
  return {
    inLines: (house, talk) =>
      name === undefined ? listDailies(house, talk, date) : playDaily(house, talk, name, date),
    async onScreen(house) {
      const { dailiesPage, dailyPage } = await import("./screen/dailies.tsx");
      return name === undefined
        ? dailiesPage(house, flags.date && date)
        : dailyPage(house, name, date);
    },
  };
}

async function listDailies({ store }: House, talk: Talk, date: string): Promise<object> {
  const all = await standings(store, date);
  talk.say(
    `The dailies of ${date}:`,
    ...all.map((each) => `${titleOf(each.name)}: ${describeStanding(each)}`),
  );
  return Object.fromEntries(all.map((each) => [each.name, reportOf(each)]));
}

export async function chooseDaily(house: House, talk: Talk): Promise<unknown> {
  const names = PUZZLES.map(({ name }) => name);
  await listDailies(house, talk, localDate());
  for (;;) {
    const line = await talk.ask(`Type ${listed(names, "or")}:`);
    if (line === null) return null;
    const name = names.find((known) => known === tidy(line));
    if (name !== undefined) return playDaily(house, talk, name, localDate());
    talk.refuse(`${quote(line)} has no daily.`);
  }
}

async function playDaily(
  house: House,
  talk: Talk,
  name: PuzzleName,
  date: string,
): Promise<object> {
  const game = await loadPuzzleGame(name);
  let standing = await dailyStanding(house.store, game.daily, date);
  if (standing.share === null) {
    talk.say(`The daily of ${date}.`, ...(standing.onTime ? [] : [OFF_DAY_NOTE]));
    await playInLines(house, talk, game, await dailySave(house, game, date));
    standing = await dailyStanding(house.store, game.daily, date);
  } else talk.say(`You have played the daily of ${date}.`);
  if (standing.share !== null) talk.say("", standing.share, "", describeStreak(standing.streak));
  return reportOf(standing);
}

async function playInLines(
  house: House,
  talk: Talk,
  game: PuzzleGame,
  save: Save<GameTypes>,
): Promise<unknown> {
  const { sitting, thinker } = game.seat(house, save);
  const result = await game.converse(sitting, thinker, talk);
  await sitting.close();
  return result;
}

export function challenge(link: string): Outing {
  if (tidy(link) === "okey") reject("Okey has no challenges. Choose mastermind or minesweeper.");
  return {
    async inLines(house, talk) {
      const { game, save } = unwrap(await accept(house, link));
      const { over } = game.challenger.game.status(save.state);
      talk.say(over ? "You have played this challenge." : "A challenge.");
      return playInLines(house, talk, game, save);
    },
    onScreen: async (house) =>
      (await import("./screen/challenges.tsx")).challengePage(
        house,
        unwrap(await accept(house, link)),
      ),
  };
}

export async function makeChallenge(
  name: PuzzleName,
  words: string,
  flags: LinkFlags,
): Promise<void> {
  const link = unwrap(await makeLink(openHouse(flags.seed), name, words, flags));
  const advice = "A friend opens it in a browser, or needs no server with: pegbox challenge LINK";
  answer(flags, { link }, () => (process.stdout.isTTY ? [link, advice] : [link]));
  // A worker may have made the board.
  await leave(0);
}
