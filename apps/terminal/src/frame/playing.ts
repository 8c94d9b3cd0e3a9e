import type { Family } from "@pegbox/play/catalogue";
import type { MatchSource } from "./game.ts";
import type { Activity } from "./plugins.ts";

export function playing(game: Family, source: MatchSource): Activity {
  return {
    async inLines(app, io) {
      const { entry } = await app.games[game]();
      return (await entry.loadLineMode()).play(app, io, source);
    },
    async onScreen(app) {
      const { entry } = await app.games[game]();
      return (await entry.loadScreens()).play(app, source);
    },
  };
}
