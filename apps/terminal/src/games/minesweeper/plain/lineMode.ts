import { messageOf } from "@pegbox/core";
import { type Cell, FLAG, type Minesweeper } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/minesweeper-lines";
import { t as spoken } from "@pegbox/messages/minesweeper-spoken";
import { t as terminal } from "@pegbox/messages/minesweeper-terminal";
import { type MatchHandle, type MatchSnapshot, type Store, until } from "@pegbox/play";
import {
  createMinesweeperScreen,
  figuresOf,
  type MinesweeperScreen,
  promptOf,
  remarkOf,
  ruleFacts,
  speakMove,
  symbolAt,
} from "@pegbox/play/games/minesweeper";
import type { LineMode } from "../../../frame/game.ts";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import { checkExport, exportGame } from "../files/exporting.ts";
import { keepTime } from "../keepTime.ts";
import { openMatch, runner } from "../match.ts";
import { positionLines } from "./board.ts";
import { hintLines, howToPlay, lookLines, oddsLines } from "./coaching.ts";
import { type Request, readRequest } from "./requests.ts";
import { speakLine, speakNumbers, speakRules, speakStanding } from "./spoken.ts";

const UNREFEREED = ["hint", "odds", "autoplay", "pause"];

export const lineMode: LineMode = {
  howToPlay,
  async play(app, io, source) {
    const handle = await openMatch(app, source);
    await playInLines(handle, io, app.store);
    if (io.screenReader && handle.snapshot().view.ending?.outcome === "won") {
      const { readBestTimes } = await import("@pegbox/play/games/minesweeper/history");
      const { news } = await readBestTimes(app.store, handle);
      if (news !== null) io.say(say(news));
    }
    await handle.close();
    return summarise(handle.snapshot());
  },
};

/** Plays a board, wherever it runs, until it or the input ends. Says whether the board did. */
export async function playInLines(
  handle: MatchHandle<Minesweeper>,
  io: LineIO,
  store?: Store,
): Promise<boolean> {
  const screen = createMinesweeperScreen(handle, runner);
  const close = keepTime(screen, handle);
  const now = handle.snapshot;
  const { rules, start, last } = now().view;
  let reportedClicks = now().view.clicks;
  let focus: Cell = last?.cell ?? start ?? [0, 0];
  let warned: string | null = null;
  let exportPath: string | undefined;

  screen.subscribe(() => {
    const { view } = now();
    if (view.clicks === reportedClicks || !view.last?.cell) return;
    reportedClicks = view.clicks;
    focus = view.last.cell;
    io.say(speakMove(view));
  });

  const byEar = io.screenReader;
  const drawGrid = (): void => io.say(...positionLines(now().view, focus));
  const draw = byEar ? (): void => io.say(...speakStanding(now().view)) : drawGrid;

  async function perform(request: Request): Promise<void> {
    if (now().refereed && UNREFEREED.includes(request.type)) {
      return io.refuse(m.refereed());
    }
    switch (request.type) {
      case "help":
        return io.say(byEar ? spoken.help() : t.help());
      case "rules":
        return io.say(...howToPlay(byEar));
      case "hint":
        return io.say(...(await hintLines(screen)));
      case "odds":
        return io.say(...(await oddsLines(screen, focus, byEar)));
      case "export": {
        const refusal = checkExport(request.path, now().view.rows, store);
        if (refusal !== null) return io.refuse(refusal);
        exportPath = request.path;
        return io.say(t.willExport());
      }
      case "pause":
        return screen.pause(true);
      case "quit":
      case "board":
        return drawGrid();
      case "row":
      case "column":
        return io.say(speakLine(now().view.rows, request.type, request.at));
      case "numbers":
        return io.say(...speakNumbers(now().view.rows, focus, request.at));
      case "look":
        focus = request.cell;
        if (!byEar) drawGrid();
        return io.say(...lookLines(now().view, focus));
      case "autoplay":
        screen.playOut();
        await until(screen, ({ autoplaying }) => !autoplaying);
        break;
      case "resign":
        await screen.resign();
        break;
      default: {
        const { type, cell } = request;
        const unflags = type === "flag" && symbolAt(now().view.rows, cell) === FLAG;
        await screen.play(unflags ? "clear" : type, cell);
        const { last, ending } = now().view;
        const ruled = last?.ruling && ending === null ? remarkOf(screen.snapshot()) : null;
        if (ruled?.tone === "info") io.say(say(ruled.message));
      }
    }
    const { remark } = screen.snapshot();
    return remark === null ? draw() : io.refuse(remark.message);
  }

  io.say(byEar ? speakRules(rules) : t.rules({ facts: ruleFacts(rules) }));
  io.say(byEar ? spoken.howToMove() : t.howToMove());
  draw();
  while (now().view.ending === null) {
    if (screen.snapshot().paused) io.say(t.paused());
    await handle.settled();
    const { warning, moves, refereed } = now();
    if (warning !== null && warning !== warned) io.say(terminal.warning({ warning }));
    warned = warning;
    const line = await io.ask(t.ask());
    // A rival has won.
    if (now().view.ending !== null) break;
    const request = line === null ? null : readRequest(rules, line);
    if (request === null || (request.ok && request.value.type === "quit")) {
      close();
      if (exportPath !== undefined) io.say(t.notExported());
      if (moves > 0 && warning === null && !refereed) io.say(t.saved());
      return false;
    }
    screen.pause(false);
    if (request.ok) await perform(request.value);
    else io.refuse(messageOf(request.error));
  }
  await conclude(screen, io);
  if (exportPath !== undefined) {
    const written = await exportGame(exportPath, handle, store);
    if (written.ok) io.say(say(written.value));
    else io.refuse(messageOf(written.error));
  }
  close();
  return true;
}

async function conclude(screen: MinesweeperScreen, io: LineIO): Promise<void> {
  const { view, refereed } = screen.snapshot().snapshot;
  if (!refereed) io.say(promptOf(screen.snapshot()));
  const figures = figuresOf(view).map(({ label, value }) => t.figure({ label, value }));
  if (figures.length > 0) io.say(t.figures({ figures }));
  await until(screen, ({ hindsight }) => hindsight?.state !== "thinking");
  const verdict = refereed ? null : remarkOf(screen.snapshot());
  if (verdict !== null) io.say(say(verdict.message));
}

export function summarise({ id, view, status, help }: MatchSnapshot<Minesweeper>): object {
  const { ending, rules, clock, clicks } = view;
  return {
    id,
    over: status.over,
    help,
    rules,
    outcome: ending?.outcome ?? null,
    rows: ending?.rows ?? view.rows,
    milliseconds: clock,
    clicks,
    threeBV: ending?.threeBV ?? null,
  };
}
