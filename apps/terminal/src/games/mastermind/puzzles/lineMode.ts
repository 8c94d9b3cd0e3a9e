import { messageOf, ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { colourMessage, PRESETS, palette, parseCode } from "@pegbox/core/mastermind";
import { LEVELS } from "@pegbox/core/mastermind/deduction";
import { say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/mastermind-puzzle-terminal";
import { t as puzzles } from "@pegbox/messages/mastermind-puzzles";
import {
  choiceAfter,
  chooseDaily,
  chooseRung,
  describeBoard,
  loadOverview,
  type Overview,
  openPuzzleScreen,
  type PuzzleChoice,
  type PuzzleScreen,
  puzzleTitle,
  recipeOf,
  type WordedPuzzle,
} from "@pegbox/play/games/mastermind/puzzles";
import { puzzleJobs } from "@pegbox/play/games/mastermind/puzzles/jobs";
import type { AppServices } from "../../../frame/app.ts";
import { warn } from "../../../frame/output.ts";
import { holdLinesFor, type LineIO } from "../../../frame/plain/lineIO.ts";
import {
  inEnglish,
  LEVEL_WORDS,
  offered,
  type TypedWords,
} from "../../../frame/plain/typedWords.ts";
import { codeWords, reportOf, rowLines } from "./report.ts";

const QUIT = /^(quit|exit|q)$/;

const TURKISH: TypedWords = {
  ...LEVEL_WORDS,
  solution: "çözüm",
  notes: "notlar",
  next: "sonraki, yeni",
  daily: "günlük",
};

function wordOf(line: string): string {
  return tidy(inEnglish(line, TURKISH));
}

/** Lists the puzzles, and plays the one that is typed. */
export async function chooseInLines(app: AppServices, io: LineIO): Promise<object> {
  const overview = await loadOverview(app.store);
  const { rungs, dailies, next, unfinished } = overview;
  io.say(
    puzzles.introduction(),
    ...LEVELS.map((level) => {
      const some = rungs.filter((rung) => rung.level === level);
      const [first = 0, last = 0] = [some[0]?.choice.rung, some.at(-1)?.choice.rung];
      const solved = some.filter(({ standing }) => standing !== "open").length;
      return t.ladderLine({ level: puzzles.level({ level }), first, last, solved });
    }),
    ...dailies
      .slice(0, 1)
      .map((daily) =>
        t.dailyLine({ level: puzzles.level(daily), standing: puzzles.standing(daily) }),
      ),
  );
  const words = [next ? ["next"] : [], "daily", LEVELS, unfinished ? ["resume"] : []]
    .flat()
    .map((word) => offered(word, TURKISH));
  for (;;) {
    const line = await io.ask(t.askChoice({ words }));
    if (line === null || QUIT.test(wordOf(line))) {
      return {
        ladder: rungs.map(({ choice, level, standing }) => ({
          rung: choice.rung,
          level,
          standing,
        })),
      };
    }
    const choice = readChoice(app, overview, line);
    if (choice.ok) return playInLines(app, io, choice.value);
    io.refuse(messageOf(choice.error));
  }
}

function readChoice(app: AppServices, overview: Overview, line: string): Result<PuzzleChoice> {
  const typed = wordOf(line);
  const level = LEVELS.find((name) => name === typed);
  if (level) return ok({ type: "random", board: PRESETS.original, level, seed: app.nextSeed() });
  if (/^\d+$/.test(typed)) return chooseRung(Number(typed));
  if (typed === "daily") return chooseDaily();
  if (typed === "next" && overview.next) return ok(overview.next.choice);
  if (typed === "resume" && overview.unfinished) return ok(overview.unfinished);
  return refuse("no-such-puzzle", m.noSuchChoice({ line: quote(line) }));
}

/** Plays this puzzle, and those after it for as long as the player asks. */
export async function playInLines(
  app: AppServices,
  io: LineIO,
  first: PuzzleChoice,
): Promise<object> {
  const played: object[] = [];
  for (let choice: PuzzleChoice | null = first; choice !== null; ) {
    const puzzle = puzzleJobs.make(recipeOf(choice));
    const screen = await openPuzzleScreen(app.store, choice, puzzle);
    const next = choiceAfter(choice, app.nextSeed);
    holdLinesFor(screen.settled);
    const goesOn = await play(io, screen, puzzle, next !== null);
    await screen.settled();
    const { solved, hints, misses, warning } = screen.snapshot();
    warn(warning);
    played.push({ ...reportOf(puzzle), solved, hints, misses });
    choice = goesOn ? next : null;
  }
  return { puzzles: played };
}

/** Returns whether the player wants the next puzzle. */
async function play(
  io: LineIO,
  screen: PuzzleScreen,
  { rows, steps, code }: WordedPuzzle,
  hasNext: boolean,
): Promise<boolean> {
  const { choice, board, stepNumber, prompt } = screen.snapshot();
  const colours = [...palette(board)].map((letter) =>
    m.colour({ letter, name: colourMessage(letter) }),
  );
  const stepLines = steps.map(({ text }, at) =>
    puzzles.numberedStep({ step: at + 1, steps: steps.length, text }),
  );
  const codeLine = t.codeIs({ code: codeWords(code, io.screenReader) });
  const boardLines = [
    t.heading({ title: puzzleTitle(choice), board: describeBoard(board, palette(board)) }),
    ...(board.digits ? [] : [t.colours({ colours })]),
    ...rowLines(rows, io.screenReader),
  ];
  io.say(...boardLines, ...stepLines.slice(0, stepNumber), prompt);

  for (;;) {
    const { solved } = screen.snapshot();
    const words = [...(hasNext ? ["next"] : []), "solution", "quit"].map((word) =>
      offered(word, TURKISH),
    );
    const line = await io.ask(solved ? t.askNext({ words }) : t.ask({ help: "help" }));
    const typed = wordOf(line ?? "quit");
    if (QUIT.test(typed)) return false;
    if (typed === "next") {
      if (hasNext) return true;
      io.refuse(m.nothingNext());
    } else if (typed === "help" || typed === "?") io.say(...helpLines(rows[0]?.guess ?? ""));
    else if (typed === "board") io.say(...boardLines);
    else if (typed === "notes") io.say(...noteLines(screen));
    else if (typed === "hint" || typed === "!") {
      screen.nextStep();
      const at = screen.snapshot().stepNumber;
      io.say(...stepLines.slice(at - 1, at), ...(at === steps.length ? [codeLine] : []));
    } else if (/^(solution|give[ -]?up)$/.test(typed)) {
      screen.showSolution();
      io.say(...stepLines, codeLine);
    } else if (solved) io.refuse(m.alreadySolved());
    else check(io, screen, typed);
  }
}

function check(io: LineIO, screen: PuzzleScreen, typed: string): void {
  const code = parseCode(screen.snapshot().board, typed);
  if (code.ok) {
    screen.check(code.value);
    const { remark, prompt } = screen.snapshot();
    io.say(remark === null ? prompt : say(remark.message));
  } else io.refuse(messageOf(code.error));
}

function noteLines(screen: PuzzleScreen): string[] {
  return screen.snapshot().notes.map((notes, place) => {
    const left = notes.filter(({ note }) => note === "open" || note === "crossed");
    return t.placeHolds({
      place: place + 1,
      colours: left.map(({ colour }) => colourMessage(colour)),
    });
  });
}

function helpLines(example: string): string[] {
  return [
    t.helpCode({ example }),
    t.helpHint({ typed: "hint" }),
    t.helpSolution({ typed: "solution" }),
    t.helpNotes({ typed: "notes" }),
    t.helpBoard({ typed: "board" }),
    t.helpNext({ typed: "next" }),
    t.helpQuit({ typed: "quit" }),
  ];
}
