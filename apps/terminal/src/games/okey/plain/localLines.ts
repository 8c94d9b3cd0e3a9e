import type { GameTypes } from "@pegbox/core";
import type { JobRunner, Jobs, Lesson, MatchHandle } from "@pegbox/play";
import type { TileExample } from "@pegbox/play/games/okey";
import type { LineMode } from "../../../frame/game.ts";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import type { LocalMatches } from "../localMatches.ts";
import { lessonLines } from "./report.ts";

interface Parts<T extends GameTypes, J extends Jobs> {
  readonly lessons: readonly Lesson<TileExample>[];
  readonly openMatch: LocalMatches<T, J, never>["openMatch"];
  playInLines(handle: MatchHandle<T>, runner: JobRunner<J>, io: LineIO): Promise<void>;
  /** The game's own fields for `--json`. */
  summarise(view: T["view"]): object;
}

/** Line mode for a match on this machine, where the bots do not pause. */
export function localLines<T extends GameTypes, J extends Jobs>(parts: Parts<T, J>): LineMode {
  return {
    howToPlay: () => lessonLines(parts.lessons),
    async play(app, io, source) {
      const { handle, runner, close } = await parts.openMatch(app, source, "instant");
      await parts.playInLines(handle, runner, io);
      await close();
      const { view, players, status } = handle.snapshot();
      return {
        over: status.over,
        players: players.map(({ name }) => name),
        ...parts.summarise(view),
      };
    },
  };
}
