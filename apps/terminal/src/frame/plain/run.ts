import { quote, tidy } from "@pegbox/core";
import type { Contents, Outing } from "../contents.ts";
import { leave } from "../exit.ts";
import type { GlobalFlags } from "../flags.ts";
import type { GameEntry, Opening } from "../game.ts";
import type { House } from "../house.ts";
import { print } from "../output.ts";
import { unfinishedGames } from "../unfinished.ts";
import { createTalk, type Talk } from "./talk.ts";

type Errand = Outing["inLines"];

interface Offer {
  /** What may be typed in place of its number. */
  readonly word: string;
  readonly label: string;
  /** Something to do, null to leave, or "again" for the menu once more. */
  take(): Promise<Errand | null | "again">;
}

/** Plays one match, chosen from a menu unless `asked` names it, and ends the program. */
export async function runLineMode(
  contents: Contents,
  house: House,
  asked: Outing | null,
  { json }: GlobalFlags,
): Promise<void> {
  const talk = createTalk(json ? process.stderr : process.stdout);
  const errand = asked?.inLines ?? (await askMenu(talk, await offersOf(contents, house, talk)));
  const result = errand && (await errand(house, talk));
  await talk.flush();
  if (json) print(JSON.stringify(result));
  await leave(0);
}

function playing(game: GameEntry, opening: Opening): Errand {
  return async (house, talk) => (await game.loadLineMode()).play(house, talk, opening);
}

async function offersOf({ games, annexes }: Contents, house: House, talk: Talk): Promise<Offer[]> {
  const unfinished = await unfinishedGames(games, house.store);
  return [
    ...games.map<Offer>((game) => ({
      word: game.name,
      label: `Play ${game.title}`,
      take: async () => playing(game, { type: "usual" }),
    })),
    ...unfinished.slice(0, 1).map<Offer>((game) => ({
      word: "resume",
      label: `Resume ${game.title}`,
      take: async () => playing(game, { type: "any" }),
    })),
    ...annexes
      .flatMap(({ doors }) => doors)
      .flatMap<Offer>(({ label, inLines }) =>
        inLines ? { word: tidy(label), label, take: async () => inLines } : [],
      ),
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

async function askMenu(talk: Talk, offers: readonly Offer[]): Promise<Errand | null> {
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
