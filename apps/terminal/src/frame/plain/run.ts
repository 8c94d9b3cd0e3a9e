import { quote, tidy } from "@pegbox/core";
import type { Outing } from "../contents.ts";
import { leave } from "../exit.ts";
import type { GlobalFlags } from "../flags.ts";
import type { GameEntry } from "../game.ts";
import type { House } from "../house.ts";
import type { Start } from "../launch.ts";
import { print } from "../output.ts";
import { unfinishedGames } from "../unfinished.ts";
import { createTalk, type Talk } from "./talk.ts";

interface Offer {
  /** What may be typed in place of its number. */
  readonly word: string;
  readonly label: string;
  /** A match to play, null to leave, or "again" for the menu once more. */
  take(): Promise<Start | null | "again">;
}

/** Plays one match, chosen from a menu unless `asked` names it, and ends the program. */
export async function runLineMode(
  games: readonly GameEntry[],
  house: House,
  asked: Outing | null,
  { json }: GlobalFlags,
): Promise<void> {
  const talk = createTalk(json ? process.stderr : process.stdout);
  const start = asked ? null : await askMenu(talk, await offersOf(games, house, talk));
  const result = asked
    ? await asked.inLines(house, talk)
    : start && (await (await start.game.loadLineMode()).play(house, talk, start.opening));
  if (json) print(JSON.stringify(result));
  await leave(0);
}

async function offersOf(games: readonly GameEntry[], house: House, talk: Talk): Promise<Offer[]> {
  const unfinished = await unfinishedGames(games, house.store);
  return [
    ...games.map<Offer>((game) => ({
      word: game.name,
      label: `Play ${game.title}`,
      take: async () => ({ game, opening: { type: "usual" } }),
    })),
    ...unfinished.slice(0, 1).map<Offer>((game) => ({
      word: "resume",
      label: `Resume ${game.title}`,
      take: async () => ({ game, opening: { type: "any" } }),
    })),
    {
      word: "help",
      label: "How to play",
      async take() {
        for (const game of games) talk.say(game.title, ...(await game.loadLineMode()).howToPlay());
        return "again";
      },
    },
    { word: "quit", label: "Quit", take: async () => null },
  ];
}

async function askMenu(talk: Talk, offers: readonly Offer[]): Promise<Start | null> {
  talk.say("Pegbox", ...offers.map(({ label, word }, at) => `${at + 1}. ${label} (${word})`));
  for (;;) {
    const line = await talk.ask("Type a number or a word:");
    if (line === null) return null;
    const offer = offers.find(({ word }, at) => [word, `${at + 1}`].includes(tidy(line)));
    if (offer === undefined) talk.refuse(`${quote(line)} is not on the menu.`);
    const taken = offer === undefined ? "again" : await offer.take();
    if (taken !== "again") return taken;
  }
}
