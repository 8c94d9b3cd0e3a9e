import { messageOf, tidy } from "@pegbox/core";
import { formatCell, indexOf, sizeOf } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { t as drills } from "@pegbox/messages/minesweeper-drills";
import { m, t } from "@pegbox/messages/minesweeper-practice-terminal";
import { t as spoken } from "@pegbox/messages/minesweeper-spoken";
import {
  DRILL_KINDS,
  type DrillScreen,
  type DrillViewModel,
  describeBest,
  drillAbout,
  drillTitle,
  parseDrillKind,
  readDrillTimes,
} from "@pegbox/play/games/minesweeper/drills";
import type { AppServices } from "../../../frame/app.ts";
import { beforeLeaving } from "../../../frame/exit.ts";
import { warn } from "../../../frame/output.ts";
import { holdLinesFor, type LineIO } from "../../../frame/plain/lineIO.ts";
import { inEnglish, offered, type TypedWords } from "../../../frame/plain/typedWords.ts";
import { boardLines } from "../plain/board.ts";
import { type Request, readRequest } from "../plain/requests.ts";
import { speakLine, speakNumbers } from "../plain/spoken.ts";
import { openRound } from "./open.ts";

const TURKISH: TypedWords = {
  reduction: "indirgeme, indirgemeler",
  count: "sayım, mayın sayısı",
  mixed: "karışık",
  missed: "kaçırdıklarım, kaçırdıkların",
  next: "sonraki",
};

const SIGNS = { safe: "ok", mine: "*", guess: "?", number: undefined };

function quits(line: string | null): line is null {
  return line === null || /^(quit|exit|q)$/.test(tidy(inEnglish(line)));
}

/** Lists the drills with their best times, and plays a round of the one that is typed. */
export async function chooseInLines(app: AppServices, io: LineIO): Promise<object> {
  const times = await readDrillTimes(app.store);
  io.say(
    drills.introduction(),
    ...DRILL_KINDS.map((kind) =>
      t
        .listed({
          word: offered(kind, TURKISH),
          about: drillAbout(kind),
          best: describeBest(times, kind),
        })
        .trimEnd(),
    ),
  );
  for (;;) {
    const line = await io.ask(t.askDrill());
    if (quits(line)) {
      return {
        drills: DRILL_KINDS.map((drill) => ({ drill, bestSeconds: secondsOf(times[drill]) })),
      };
    }
    const kind = parseDrillKind(inEnglish(line, TURKISH));
    const screen = kind.ok ? await openRound(app, kind.value) : kind;
    if (screen.ok) return drillInLines(io, screen.value);
    io.refuse(messageOf(screen.error));
  }
}

function secondsOf(milliseconds: number | undefined): number | null {
  return milliseconds === undefined ? null : milliseconds / 1000;
}

/** Plays one round. Returns what `--json` prints. */
export async function drillInLines(io: LineIO, screen: DrillScreen): Promise<object> {
  holdLinesFor(screen.settled);
  beforeLeaving(screen.close);
  const { kind } = screen.snapshot();
  io.say(t.heading({ title: drillTitle(kind), about: drillAbout(kind) }), t.howToAnswer());
  let goesOn = true;
  while (goesOn) {
    screen.goOn();
    if (screen.snapshot().stage === "over") break;
    goesOn = await playPosition(io, screen);
  }
  await screen.close();
  const { stage, prompt, remark, warning, results, clock, drills: dealt } = screen.snapshot();
  warn(warning);
  if (stage === "over") io.say(prompt, say(remark?.message ?? ""));
  return {
    drill: kind,
    finished: results.length === dealt.length,
    seconds: secondsOf(clock),
    positions: dealt.slice(0, results.length).map(({ position, safe, reasons }, at) => ({
      ...position,
      safe,
      solved: results[at],
      reason: say(reasons[0]?.message ?? ""),
    })),
  };
}

/** Returns whether the player goes on. */
async function playPosition(io: LineIO, screen: DrillScreen): Promise<boolean> {
  const now = screen.snapshot;
  const { at, drills: dealt, minesLeft, rows } = now();
  const place = drills.place({ at: at + 1, positions: dealt.length });
  io.say(t.standing({ place, mines: minesLeft }), ...positionLines(io, now()));
  while (now().stage === "playing" || now().stage === "waiting") {
    const line = await io.ask(now().prompt);
    if (quits(line)) return false;
    screen.goOn();
    const request = readRequest(sizeOf(rows), line);
    if (request.ok) obey(io, screen, request.value);
    else io.refuse(messageOf(request.error));
  }
  const { stage, prompt, remark, results } = now();
  io.say(prompt);
  if (stage === "solved") return true;
  io.say(...(io.screenReader ? [] : positionLines(io, now())), say(remark?.message ?? ""));
  // The clock waits while the reason is read.
  return (
    results.length === dealt.length ||
    !quits(await io.ask(t.askNext({ word: offered("next", TURKISH) })))
  );
}

function obey(io: LineIO, screen: DrillScreen, request: Request): void {
  const viewModel = screen.snapshot();
  const { rows, cursor } = viewModel;
  if (request.type === "reveal" || request.type === "flag") {
    screen[request.type === "flag" ? "flag" : "open"](request.cell);
    const { refusal, minesLeft } = screen.snapshot();
    if (refusal !== null) io.refuse(refusal);
    else if (request.type === "flag")
      io.say(t.flagged({ cell: formatCell(request.cell), on: minesLeft < viewModel.minesLeft }));
  } else if (request.type === "resign") screen.showReason();
  else if (request.type === "pause") screen.pause();
  else if (request.type === "board") io.say(...gridLines(viewModel));
  else if (request.type === "numbers") io.say(...speakNumbers(rows, cursor, request.at));
  else if (request.type === "row" || request.type === "column")
    io.say(speakLine(rows, request.type, request.at));
  else if (request.type === "help" || request.type === "rules") io.say(t.drillHelp());
  else io.refuse(m.notInDrills());
}

function positionLines(io: LineIO, viewModel: DrillViewModel): string[] {
  const { rows, cursor } = viewModel;
  return io.screenReader
    ? [spoken.size(sizeOf(rows)), ...speakNumbers(rows, cursor)]
    : gridLines(viewModel);
}

function gridLines({ rows, cursor, lights }: DrillViewModel): string[] {
  const size = sizeOf(rows);
  return boardLines(rows, cursor, (cell) => SIGNS[lights.get(indexOf(size, cell)) ?? "number"]);
}
