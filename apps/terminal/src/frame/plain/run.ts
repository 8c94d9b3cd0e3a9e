import { quote, tidy } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { m, t } from "@pegbox/messages/terminal";
import { FAMILIES, gameTitle } from "@pegbox/play/catalogue";
import { leave } from "../exit.ts";
import type { GlobalFlags } from "../flags.ts";
import { joinGameName } from "../gameName.ts";
import { print } from "../output.ts";
import { playing } from "../playing.ts";
import type { Activity, App, Feature } from "../plugins.ts";
import { unfinishedGames } from "../unfinished.ts";
import { createLineIO, type LineIO } from "./lineIO.ts";
import { GAME_WORDS, inEnglish, offered, type TypedWords } from "./typedWords.ts";

const TURKISH: TypedWords = {
  ...GAME_WORDS,
  dailies: "günlük, günlükler",
  statistics: "istatistik, istatistikler",
  history: "geçmiş",
  puzzles: "bulmaca, bulmacalar",
  drills: "alıştırma, alıştırmalar",
};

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
  app: App,
  features: readonly Feature[],
  asked: Activity | null,
  { json, screenReader }: GlobalFlags,
): Promise<void> {
  const io = createLineIO(json ? process.stderr : process.stdout, screenReader);
  const activity = asked?.inLines ?? (await askMenu(io, await offersOf(app, features, io)));
  const result = activity && (await activity(app, io));
  await io.flush();
  if (json) print(JSON.stringify(result));
  await leave(0);
}

async function offersOf(app: App, features: readonly Feature[], io: LineIO): Promise<Offer[]> {
  const unfinished = await unfinishedGames(app.store);
  return [
    ...FAMILIES.map<Offer>((game) => ({
      word: game,
      label: t.playGame({ game: gameTitle(game) }),
      take: async () => playing(game, { type: "usual" }).inLines,
    })),
    ...unfinished.slice(0, 1).map<Offer>((game) => ({
      word: "resume",
      label: t.resumeGame({ game: gameTitle(game) }),
      take: async () => playing(game, { type: "any" }).inLines,
    })),
    ...features
      .flatMap(({ menuEntries }) => menuEntries)
      .flatMap<Offer>(({ label, inLines }) =>
        inLines ? { word: inLines.word, label, take: async () => inLines.run } : [],
      ),
    {
      word: "help",
      label: common.howToPlay(),
      async take() {
        for (const game of FAMILIES) {
          const { entry } = await app.games[game]();
          io.say(gameTitle(game), ...(await entry.loadLineMode()).howToPlay(io.screenReader));
        }
        return "again";
      },
    },
    { word: "quit", label: common.quit(), take: async () => null },
  ];
}

async function askMenu(io: LineIO, offers: readonly Offer[]): Promise<LineActivity | null> {
  io.say(
    "Pegbox",
    ...offers.map(({ label, word }, at) => `${at + 1}. ${label} (${offered(word, TURKISH)})`),
  );
  for (;;) {
    const line = await io.ask(t.typeChoice());
    if (line === null) return null;
    const typed = joinGameName(tidy(inEnglish(line, TURKISH)).split(" ")).join(" ");
    const offer = offers.find(({ word }, at) => [word, `${at + 1}`].includes(typed));
    if (offer === undefined) io.refuse(m.notOnMenu({ line: quote(line) }));
    const taken = offer === undefined ? "again" : await offer.take();
    if (taken !== "again") return taken;
  }
}
