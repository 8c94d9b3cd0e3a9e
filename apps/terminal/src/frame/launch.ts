import type { Contents, Outing } from "./contents.ts";
import { reject } from "./exit.ts";
import type { GlobalFlags } from "./flags.ts";
import type { GameEntry, Opening } from "./game.ts";
import { type House, openHouse } from "./house.ts";
import { unfinishedGames } from "./unfinished.ts";

export interface Start {
  readonly game: GameEntry;
  readonly opening: Opening;
}

export type Destination = Start | Outing | "latest" | "menu";

/** Starts play, in line mode or on the full screen. */
export async function launch(
  contents: Contents,
  destination: Destination,
  flags: GlobalFlags,
): Promise<void> {
  const house = openHouse(flags.seed);
  const outing = await outingOf(destination, contents, house);
  const fullScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  if (flags.plain || flags.json || !fullScreen) {
    const { runLineMode } = await import("./plain/run.ts");
    await runLineMode(contents, house, outing, flags);
  } else {
    const { runScreens } = await import("./screen/run.tsx");
    await runScreens(contents, house, outing);
  }
}

async function outingOf(
  destination: Destination,
  { games }: Contents,
  { store }: House,
): Promise<Outing | null> {
  if (destination === "menu") return null;
  if (destination !== "latest") return "game" in destination ? playing(destination) : destination;
  const [game] = await unfinishedGames(games, store);
  if (game === undefined) reject("There is no unfinished game to resume.");
  return playing({ game, opening: { type: "resume" } });
}

function playing({ game, opening }: Start): Outing {
  return {
    inLines: async (house, talk) => (await game.loadLineMode()).play(house, talk, opening),
    onScreen: async (house) => (await game.loadScreens()).play(house, opening),
  };
}
