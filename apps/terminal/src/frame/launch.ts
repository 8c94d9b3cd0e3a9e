import type { Store } from "@pegbox/play";
import { reject } from "./exit.ts";
import type { GlobalFlags } from "./flags.ts";
import type { GameEntry, Opening } from "./game.ts";
import { openHouse } from "./house.ts";
import { unfinishedGames } from "./unfinished.ts";

export interface Start {
  readonly game: GameEntry;
  readonly opening: Opening;
}

export type Destination = Start | "latest" | "menu";

/** Starts play, in line mode or on the full screen. */
export async function launch(
  games: readonly GameEntry[],
  destination: Destination,
  flags: GlobalFlags,
): Promise<void> {
  const house = openHouse(flags.seed);
  const start = await startOf(destination, games, house.store);
  const fullScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  if (flags.plain || flags.json || !fullScreen) {
    const { runLineMode } = await import("./plain/run.ts");
    await runLineMode(games, house, start, flags);
  } else {
    const { runScreens } = await import("./screen/run.tsx");
    await runScreens(games, house, start);
  }
}

async function startOf(
  destination: Destination,
  games: readonly GameEntry[],
  store: Store,
): Promise<Start | null> {
  if (destination === "menu") return null;
  if (destination !== "latest") return destination;
  const [game] = await unfinishedGames(games, store);
  if (game === undefined) reject("There is no unfinished game to resume.");
  return { game, opening: { type: "resume" } };
}
