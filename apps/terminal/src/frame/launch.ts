import { type AppServices, openApp } from "./app.ts";
import { reject } from "./exit.ts";
import type { GlobalFlags } from "./flags.ts";
import type { GameEntry, MatchSource } from "./game.ts";
import type { Activity, Plugins } from "./plugins.ts";
import { unfinishedGames } from "./unfinished.ts";

export interface Start {
  readonly game: GameEntry;
  readonly source: MatchSource;
}

export type Destination = Start | Activity | "latest" | "menu";

/** Starts play, in line mode or on the full screen. */
export async function launch(
  plugins: Plugins,
  destination: Destination,
  flags: GlobalFlags,
): Promise<void> {
  const app = openApp(flags.seed);
  const activity = await activityOf(destination, plugins, app);
  const fullScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  if (flags.plain || flags.json || !fullScreen) {
    const { runLineMode } = await import("./plain/run.ts");
    await runLineMode(plugins, app, activity, flags);
  } else {
    const { runScreens } = await import("./screen/run.tsx");
    await runScreens(plugins, app, activity);
  }
}

async function activityOf(
  destination: Destination,
  { games }: Plugins,
  { store }: AppServices,
): Promise<Activity | null> {
  if (destination === "menu") return null;
  if (destination !== "latest") return "game" in destination ? playing(destination) : destination;
  const [game] = await unfinishedGames(games, store);
  if (game === undefined) reject("There is no unfinished game to resume.");
  return playing({ game, source: { type: "resume" } });
}

function playing({ game, source }: Start): Activity {
  return {
    inLines: async (app, io) => (await game.loadLineMode()).play(app, io, source),
    onScreen: async (app) => (await game.loadScreens()).play(app, source),
  };
}
