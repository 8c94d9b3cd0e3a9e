import { unwrap } from "@pegbox/core";
import { palette } from "@pegbox/core/mastermind";
import type { Level } from "@pegbox/core/mastermind/deduction";
import { OPTIONS } from "@pegbox/core/mastermind/rules";
import { m, t } from "@pegbox/messages/mastermind-puzzle-terminal";
import {
  choiceAfter,
  chooseDaily,
  chooseRung,
  describeBoard,
  type PuzzleChoice,
  puzzleTitle,
  recipeOf,
} from "@pegbox/play/games/mastermind/puzzles";
import { puzzleJobs } from "@pegbox/play/games/mastermind/puzzles/jobs";
import type { AppServices } from "../../../frame/app.ts";
import { reject } from "../../../frame/exit.ts";
import { askedIn } from "../../../frame/flags.ts";
import { answer } from "../../../frame/output.ts";
import type { Activity, CommandContext } from "../../../frame/plugins.ts";
import { answersByEar } from "../../../frame/screenReader.ts";
import { type MastermindFlags, rulesOf } from "../flags.ts";
import { chooseInLines, playInLines } from "./lineMode.ts";
import { codeWords, reportOf, rowLines } from "./report.ts";

const MOST_PRINTED = 1000;

interface PuzzleFlags extends MastermindFlags {
  readonly level?: Level;
  readonly count?: number;
  readonly ladder?: boolean;
  readonly rung?: number;
  readonly daily?: boolean;
  readonly date?: string;
}

const pages = (): Promise<typeof import("./screen/pages.tsx")> => import("./screen/pages.tsx");

/** The list of puzzles. */
export const choosing: Activity = {
  inLines: chooseInLines,
  onScreen: async (app) => (await pages()).listPage(app),
};

export async function runPuzzle(flags: PuzzleFlags, context: CommandContext): Promise<void> {
  const app = await context.openApp();
  const isFixed = flags.ladder || flags.daily || (flags.rung ?? flags.date) !== undefined;
  if (isFixed && Object.keys(askedIn(OPTIONS, flags)).length > 0) reject(m.ownBoard());
  if (flags.ladder) return context.launch(choosing);
  const choice = choiceIn(flags, app);
  if (flags.count !== undefined) return printPuzzles(app, choice, flags.count, flags);
  await context.launch({
    inLines: (_, io) => playInLines(app, io, choice),
    onScreen: async () => (await pages()).puzzlePage(app, choice),
  });
}

function choiceIn(flags: PuzzleFlags, app: AppServices): PuzzleChoice {
  if (flags.rung !== undefined) return unwrap(chooseRung(flags.rung));
  if (flags.daily || flags.date !== undefined) return unwrap(chooseDaily(flags.date));
  const { level = "easy" } = flags;
  return { type: "random", board: rulesOf(flags), level, seed: app.nextSeed() };
}

async function printPuzzles(
  app: AppServices,
  first: PuzzleChoice,
  count: number,
  flags: PuzzleFlags,
): Promise<void> {
  if (count < 1 || count > MOST_PRINTED) reject(m.badCount({ most: MOST_PRINTED }));
  const choices: PuzzleChoice[] = [];
  for (let next: PuzzleChoice | null = first; next !== null && choices.length < count; ) {
    choices.push(next);
    next = choiceAfter(next, app.nextSeed);
  }
  const byEar = await answersByEar(flags);
  const made = choices.map((choice, at) => ({
    ...puzzleJobs.make(recipeOf(choice)),
    title: choice.type === "random" ? t.numberedTitle({ number: at + 1 }) : puzzleTitle(choice),
    board: recipeOf(choice).board,
  }));
  answer(flags, { puzzles: made.map(reportOf) }, () => [
    ...made.flatMap(({ title, board, rows }) => [
      t.heading({ title, board: describeBoard(board, palette(board)) }),
      ...rowLines(rows, byEar),
      "",
    ]),
    t.answers(),
    ...made.map(({ title, code }) => t.answer({ title, code: codeWords(code, byEar) })),
  ]);
}
