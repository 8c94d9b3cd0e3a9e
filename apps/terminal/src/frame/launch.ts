import { m } from "@pegbox/messages/terminal";
import type { Family } from "@pegbox/play/catalogue";
import { reject } from "./exit.ts";
import type { GlobalFlags } from "./flags.ts";
import type { MatchSource } from "./game.ts";
import { playing } from "./playing.ts";
import type { Activity, App, Feature } from "./plugins.ts";
import { playsByEar } from "./screenReader.ts";
import { unfinishedGames } from "./unfinished.ts";

interface Start {
  readonly game: Family;
  readonly source: MatchSource;
}

export type Destination = Start | Activity | "latest" | "menu";

/** Starts play, in line mode or on the full screen. */
export async function launch(
  app: App,
  features: readonly Feature[],
  destination: Destination,
  flags: GlobalFlags,
): Promise<void> {
  const activity = await activityOf(destination, app);
  const fullScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  const screenReader = await playsByEar(flags, app.store);
  if (screenReader || flags.plain || flags.json || !fullScreen) {
    const { runLineMode } = await import("./plain/run.ts");
    await runLineMode(app, features, activity, { ...flags, screenReader });
  } else {
    const { runScreens } = await import("./screen/run.tsx");
    await runScreens(app, features, activity);
  }
}

async function activityOf(destination: Destination, { store }: App): Promise<Activity | null> {
  if (destination === "menu") return null;
  if (destination !== "latest") {
    return "game" in destination ? playing(destination.game, destination.source) : destination;
  }
  const [game] = await unfinishedGames(store);
  return playing(game ?? reject(m.nothingToResume()), { type: "resume" });
}
