import { quote, tidy } from "@pegbox/core";
import type { AppServices } from "../app.ts";
import { leave } from "../exit.ts";
import type { GlobalFlags } from "../flags.ts";
import type { GameEntry, MatchSource } from "../game.ts";
import { print } from "../output.ts";
import type { Activity, Plugins } from "../plugins.ts";
import { unfinishedGames } from "../unfinished.ts";
import { createLineIO, type LineIO } from "./lineIO.ts";

type LineActivity = Activity["inLines"];

interface Offer {
  /** What may be typed in place of its number. */
  readonly word: string;
  readonly label: string;
  /** Something to do, null to leave, or "again" for the menu once more. */
  take(): Promise<LineActivity | null | "again">;
}

/** Plays one match, chosen from a menu unless `asked` names it, and ends the program. */
export async function runLineMode(
  plugins: Plugins,
  app: AppServices,
  asked: Activity | null,
  { json }: GlobalFlags,
): Promise<void> {
  const io = createLineIO(json ? process.stderr : process.stdout);
  const activity = asked?.inLines ?? (await askMenu(io, await offersOf(plugins, app, io)));
  const result = activity && (await activity(app, io));
  await io.flush();
  if (json) print(JSON.stringify(result));
  await leave(0);
}

function playing(game: GameEntry, source: MatchSource): LineActivity {
  return async (app, io) => (await game.loadLineMode()).play(app, io, source);
}

async function offersOf(
  { games, features }: Plugins,
  app: AppServices,
  io: LineIO,
): Promise<Offer[]> {
  const unfinished = await unfinishedGames(games, app.store);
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
    ...features
      .flatMap(({ menuEntries }) => menuEntries)
      .flatMap<Offer>(({ label, inLines }) =>
        inLines ? { word: tidy(label), label, take: async () => inLines } : [],
      ),
    {
      word: "help",
      label: "How to play",
      async take() {
        for (const game of games) io.say(game.title, ...(await game.loadLineMode()).howToPlay());
        return "again";
      },
    },
    { word: "quit", label: "Quit", take: async () => null },
  ];
}

async function askMenu(io: LineIO, offers: readonly Offer[]): Promise<LineActivity | null> {
  io.say("Pegbox", ...offers.map(({ label, word }, at) => `${at + 1}. ${label} (${word})`));
  for (;;) {
    const line = await io.ask("Type a number or a word:");
    if (line === null) return null;
    const offer = offers.find(({ word }, at) => [word, `${at + 1}`].includes(tidy(line)));
    if (offer === undefined) io.refuse(`${quote(line)} is not on the menu.`);
    const taken = offer === undefined ? "again" : await offer.take();
    if (taken !== "again") return taken;
  }
}
