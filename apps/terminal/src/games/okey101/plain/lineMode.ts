import { messageOf } from "@pegbox/core";
import type { Okey101 } from "@pegbox/core/okey101";
import type { Message } from "@pegbox/messages";
import { m as rules } from "@pegbox/messages/okey-rules";
import { m, t } from "@pegbox/messages/okey101-lines";
import type { JobRunner, MatchHandle } from "@pegbox/play";
import type { Okey101Jobs } from "@pegbox/play/games/okey101";
import {
  createOkey101Screen,
  HOW_TO_PLAY,
  logOf,
  type Okey101Screen,
  ruleFacts,
  type ViewModel,
} from "@pegbox/play/games/okey101/screen";
import type { LineMode } from "../../../frame/game.ts";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import { localLines } from "../../okey/plain/localLines.ts";
import { playTileLines, type TileLines } from "../../okey/plain/tileLines.ts";
import { openMatch } from "../match.ts";
import { draftLines, rackLines, resultLines, scoreLines, tableLines } from "./report.ts";
import { HELP, isOwn, type OwnRequest, readRequest } from "./requests.ts";
import { stepsFor } from "./steps.ts";

export const lineMode: LineMode = localLines({
  lessons: HOW_TO_PLAY,
  openMatch,
  playInLines,
  summarise: ({ scores, totals, winners, results }) => ({
    scores,
    totals,
    winners,
    hands: results,
  }),
});

export function playInLines(
  handle: MatchHandle<Okey101>,
  runner: JobRunner<Okey101Jobs>,
  io: LineIO,
): Promise<void> {
  const screen = createOkey101Screen(handle, runner);
  const game: TileLines<ViewModel, OwnRequest> = {
    screen,
    title: t.title({ facts: ruleFacts(handle.snapshot().view.rules) }),
    help: HELP,
    howToPlay: lineMode.howToPlay,
    tableLines,
    rackLines,
    draftLines,
    resultLines,
    scoreLines,
    log: ({ snapshot, log }) => logOf(snapshot, log),
    settledOrder: ({ turn }) =>
      (turn.openings[turn.seat] ?? turn.opening)?.kind === "pairs" ? "pairs" : null,
    readRequest,
    isOwn,
    carryOut: (request) => carryOut(screen, request),
  };
  return playTileLines(game, io, handle.settled);
}

function carryOut(screen: Okey101Screen, request: OwnRequest): Message | null {
  const { task, turn, advice } = screen.snapshot();
  if (request.word === "follow" && advice?.type !== "follow") return m.nothingToFollow();
  if (request.word === "undo" || request.word === "follow") screen[request.word]();
  else if (task === "draw") return rules.drawFirst();
  else if (request.word === "lay" && request.groups.length === 0) screen.lay();
  else if (request.word === "add" && request.tiles.length === 0) screen.addAll();
  else {
    const steps = stepsFor(turn, request);
    if (!steps.ok) return messageOf(steps.error);
    screen.step(...steps.value);
  }
  return null;
}
