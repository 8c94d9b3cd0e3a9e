import type { Okey } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-lines";
import type { JobRunner, MatchHandle } from "@pegbox/play";
import {
  createOkeyScreen,
  HOW_TO_PLAY,
  logOf,
  type OkeyJobs,
  ruleFacts,
  type ViewModel,
} from "@pegbox/play/games/okey";
import type { LineMode } from "../../../frame/game.ts";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import { openMatch } from "../match.ts";
import { sheetLines } from "../sheet.ts";
import { localLines } from "./localLines.ts";
import { rackLines, resultLines, tableLines } from "./report.ts";
import { HELP, type OwnRequest, readRequest } from "./requests.ts";
import { speakScores } from "./speech.ts";
import { playTileLines, type TileLines, withTile } from "./tileLines.ts";

export const lineMode: LineMode = localLines({
  lessons: HOW_TO_PLAY,
  openMatch,
  playInLines,
  summarise: ({ scores, chips, safe, winners, results }) => ({
    scores,
    chips,
    safe,
    winners,
    hands: results,
  }),
});

export function playInLines(
  handle: MatchHandle<Okey>,
  runner: JobRunner<OkeyJobs>,
  io: LineIO,
): Promise<void> {
  const screen = createOkeyScreen(handle, runner);
  const game: TileLines<ViewModel, OwnRequest> = {
    screen,
    title: t.opening({ facts: ruleFacts(handle.snapshot().view.rules) }),
    help: HELP,
    howToPlay: lineMode.howToPlay,
    tableLines,
    rackLines,
    resultLines,
    scoreLines: ({ snapshot }, byEar) => (byEar ? speakScores(snapshot) : sheetLines(snapshot)),
    log: ({ snapshot, log }) => logOf(snapshot, log),
    readRequest,
    isOwn: (request): request is OwnRequest => request.word === "show" || request.word === "finish",
    async carryOut({ word, tile }) {
      if (tile !== null) return withTile(screen, tile, screen.finish);
      await screen[word]();
      return null;
    },
  };
  return playTileLines(game, io, handle.settled);
}
