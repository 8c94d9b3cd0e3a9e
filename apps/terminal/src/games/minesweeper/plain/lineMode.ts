import { type Cell, FLAG, type Minesweeper } from "@pegbox/core/minesweeper";
import { type MatchHandle, type MatchSnapshot, until } from "@pegbox/play";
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
import { checkExport, writeBoard } from "../boardFile.ts";
import { keepTime } from "../keepTime.ts";
import { openMatch, runner } from "../match.ts";
import { positionLines } from "./board.ts";
import { hintLines, howToPlay, lookLines, oddsLines } from "./coaching.ts";
import { HELP, type Request, readRequest } from "./requests.ts";

const UNREFEREED = ["hint", "odds", "autoplay", "pause"];

export const lineMode: LineMode = {
  howToPlay,
  async play(app, io, source) {
    const handle = await openMatch(app, source);
    await playInLines(handle, io);
    await handle.close();
    return summarise(handle.snapshot());
  },
};

/** Plays a board, wherever it runs, until it or the input ends. Says whether the board did. */
export async function playInLines(handle: MatchHandle<Minesweeper>, io: LineIO): Promise<boolean> {
  const screen = createMinesweeperScreen(handle, runner);
  const close = keepTime(screen, handle);
  const now = handle.snapshot;
  const { rules, start, last } = now().view;
  let told = now().view.clicks;
  let focus: Cell = last?.cell ?? start ?? [0, 0];
  let warned: string | null = null;
  let exportPath: string | undefined;

  screen.subscribe(() => {
    const { view } = now();
    if (view.clicks === told || !view.last?.cell) return;
    told = view.clicks;
    focus = view.last.cell;
    io.say(speakMove(view));
  });

  const draw = (): void => io.say(...positionLines(now().view, focus));

  async function obey(request: Request): Promise<void> {
    if (now().refereed && UNREFEREED.includes(request.type)) {
      return io.refuse("There are no hints, odds, autoplay or pauses against other people.");
    }
    switch (request.type) {
      case "help":
        return io.say(...HELP);
      case "rules":
        return io.say(...howToPlay());
      case "hint":
        return io.say(...(await hintLines(screen)));
      case "odds":
        return io.say(...(await oddsLines(screen, focus)));
      case "export": {
        const refusal = checkExport(request.path, now().view.rows);
        if (refusal !== null) return io.refuse(refusal);
        exportPath = request.path;
        return io.say("The board will be written when the game ends.");
      }
      case "pause":
        return screen.pause(true);
      case "quit":
      case "board":
        return draw();
      case "look":
        focus = request.cell;
        draw();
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
      }
    }
    const { message } = screen.snapshot();
    return message === null ? draw() : io.refuse(message.text);
  }

  io.say(`Minesweeper: ${ruleFacts(rules).join(", ")}.`);
  io.say("Type a row and a column, flag ROW COLUMN, chord ROW COLUMN, or help.");
  draw();
  while (now().view.ending === null) {
    if (screen.snapshot().paused) io.say("Paused until your next line.");
    await handle.settled();
    const { warning, moves, refereed } = now();
    if (warning !== null && warning !== warned) io.say(`Warning: ${warning}`);
    warned = warning;
    const line = await io.ask("Your move?");
    // A rival has won.
    if (now().view.ending !== null) break;
    const request = line === null ? null : readRequest(rules, line);
    if (request === null || (request.ok && request.value.type === "quit")) {
      close();
      if (exportPath !== undefined) io.say("The game has not ended, so no board was exported.");
      if (moves > 0 && warning === null && !refereed) io.say("Saved. Go on with: pegbox resume");
      return false;
    }
    screen.pause(false);
    if (request.ok) await obey(request.value);
    else io.refuse(request.error.reason);
  }
  await conclude(screen, io, exportPath);
  close();
  return true;
}

async function conclude(screen: MinesweeperScreen, io: LineIO, exportPath?: string): Promise<void> {
  const { view, refereed } = screen.snapshot().snapshot;
  if (!refereed) io.say(promptOf(screen.snapshot()));
  const figures = figuresOf(view).map(({ label, value }) => `${label} ${value}`);
  if (figures.length > 0) io.say(`${figures.join(", ")}.`);
  await until(screen, ({ hindsight }) => hindsight?.state !== "thinking");
  const verdict = refereed ? null : remarkOf(screen.snapshot());
  if (verdict !== null) io.say(verdict.text);
  if (exportPath === undefined) return;
  const layout = view.ending?.layout;
  if (!layout) return io.refuse("The mines are not known, so there is no board to export.");
  const written = await writeBoard(exportPath, layout);
  if (written.ok) io.say(written.value);
  else io.refuse(written.error.reason);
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
