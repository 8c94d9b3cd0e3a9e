import { existsSync } from "node:fs";
import { plural, printable } from "@pegbox/core";
import {
  type Cell,
  FLAG,
  formatCell,
  formatMbf,
  type Minesweeper,
  type Move,
  sameCell,
} from "@pegbox/core/minesweeper";
import type { Scene, Sitting } from "@pegbox/play";
import {
  describeEnding,
  describeProgress,
  elapsed,
  figuresOf,
  ruleFacts,
  runTimer,
  speakMove,
  symbolAt,
  type Timer,
} from "@pegbox/play/minesweeper";
import type { LineMode } from "../../frame/game.ts";
import type { Talk } from "../../frame/plain/talk.ts";
import { writeBoard } from "../boardFile.ts";
import { openMatch, thinker } from "../match.ts";
import { boardLines } from "./board.ts";
import { hintLines, howToPlay, lookLines, oddsLines } from "./coaching.ts";
import { HELP, type Request, readRequest } from "./requests.ts";

const HELPS = ["hint", "odds", "autoplay"];

export const lineMode: LineMode = {
  howToPlay,
  async play(house, talk, opening) {
    const sitting = await openMatch(house, opening);
    await playInLines(sitting, talk);
    await sitting.close();
    return summarise(sitting.snapshot());
  },
};

/** Plays a board, wherever it runs, until it or the input ends. Says whether the board did. */
export async function playInLines(sitting: Sitting<Minesweeper>, talk: Talk): Promise<boolean> {
  const now = sitting.snapshot;
  const { rules, start, last, clock } = now().view;
  let focus: Cell = last?.cell ?? start ?? [0, 0];
  let timer: Timer = { banked: clock, since: null };
  let warned: string | null = null;
  let exportPath: string | undefined;

  function draw(): void {
    const { view } = now();
    const marked = view.revealed === 0 && view.ending === null ? start : null;
    const mark = (cell: Cell): string | undefined =>
      marked && sameCell(cell, marked) ? "S" : undefined;
    talk.say(...boardLines(view.ending?.rows ?? view.rows, focus, mark));
    if (marked) talk.say(`Begin at ${formatCell(marked)}, which is marked S.`);
    if (view.ending !== null) return;
    talk.say(`${plural(view.minesLeft, "mine")} left. ${describeProgress(view)}`);
  }

  async function play(move: Move): Promise<string | null> {
    const sent = await sitting.send({ ...move, clock: elapsed(timer) });
    if (!sent.ok) return sent.error.reason;
    if ("cell" in move) focus = move.cell;
    timer = runTimer(timer, now().view.revealed > 0);
    if (move.type !== "resign") talk.say(speakMove(now().view));
    return null;
  }

  async function autoplay(): Promise<void> {
    for (let before = -1; before < now().moves && !now().status.over; ) {
      before = now().moves;
      for (const move of await thinker.run("nextMoves", now().view)) await play(move);
    }
  }

  function planExport(path: string): void {
    const fits = formatMbf({ rows: now().view.rows, start: null });
    if (!fits.ok) talk.refuse(fits.error.reason);
    else if (existsSync(path)) talk.refuse(printable(`There is a file called ${path} already.`));
    else {
      exportPath = path;
      talk.say("The board will be written when the game ends.");
    }
  }

  async function obey(request: Request): Promise<void> {
    const { view } = now();
    if (now().refereed && [...HELPS, "pause"].includes(request.type)) {
      return talk.refuse("There are no hints, odds, autoplay or pauses against other people.");
    }
    if (HELPS.includes(request.type)) sitting.noteHelp(request.type);
    switch (request.type) {
      case "quit":
        return;
      case "help":
        return talk.say(...HELP);
      case "rules":
        return talk.say(...howToPlay());
      case "hint":
        return talk.say(...(await hintLines(view)));
      case "odds":
        return talk.say(...(await oddsLines(view, focus)));
      case "export":
        return planExport(request.path);
      case "pause":
        timer = runTimer(timer, false);
        return talk.say("Paused until your next line.");
      case "board":
        return draw();
      case "look":
        focus = request.cell;
        draw();
        return talk.say(...lookLines(view, focus));
      case "autoplay":
        await autoplay();
        return draw();
      case "resign":
        await play({ type: "resign" });
        return draw();
      default: {
        const { type, cell } = request;
        const unflags = type === "flag" && symbolAt(view.rows, cell) === FLAG;
        const refusal = await play({ type: unflags ? "clear" : type, cell });
        return refusal === null ? draw() : talk.refuse(refusal);
      }
    }
  }

  talk.say(`Minesweeper: ${ruleFacts(rules).join(", ")}.`);
  talk.say("Type a row and a column, flag ROW COLUMN, chord ROW COLUMN, or help.");
  draw();
  timer = runTimer(timer, now().view.revealed > 0);
  while (now().view.ending === null) {
    await sitting.settled();
    const { warning, moves, refereed } = now();
    if (warning !== null && warning !== warned) talk.say(`Warning: ${warning}`);
    warned = warning;
    const line = await talk.ask("Your move?");
    // A rival has won.
    if (now().view.ending !== null) break;
    timer = runTimer(timer, now().view.revealed > 0);
    const request = line === null ? null : readRequest(rules, line);
    if (request === null || (request.ok && request.value.type === "quit")) {
      if (exportPath !== undefined) talk.say("The game has not ended, so no board was exported.");
      if (moves > 0 && warning === null && !refereed) talk.say("Saved. Go on with: pegbox resume");
      return false;
    }
    if (request.ok) await obey(request.value);
    else talk.refuse(request.error.reason);
  }
  await conclude(now(), talk, exportPath);
  return true;
}

async function conclude(
  { view, help, refereed }: Scene<Minesweeper>,
  talk: Talk,
  exportPath: string | undefined,
): Promise<void> {
  const { ending } = view;
  if (!refereed) talk.say(describeEnding(view, help));
  const figures = figuresOf(view).map(({ label, value }) => `${label} ${value}`);
  if (figures.length > 0) talk.say(`${figures.join(", ")}.`);
  const verdict =
    ending?.outcome === "lost" && !refereed ? await thinker.run("hindsight", view) : null;
  if (verdict !== null) talk.say(verdict.reason);
  if (exportPath === undefined) return;
  if (!ending?.layout)
    return talk.refuse("The mines are not known, so there is no board to export.");
  const written = await writeBoard(exportPath, ending.layout);
  if (written.ok) talk.say(written.value);
  else talk.refuse(written.error.reason);
}

export function summarise({ id, view, status, help }: Scene<Minesweeper>): object {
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
