import { createRandom, listed, plural, thousands } from "@pegbox/core";
import {
  type Board,
  type Code,
  codeCount,
  colourName,
  formatFeedback,
  formatRow,
  palette,
  type Row,
  scoreRow,
} from "@pegbox/core/mastermind";
import { countCodes } from "@pegbox/core/mastermind/solver";
import { type Habits, learnHabits, type PastGame, stageOf, usualGuess } from "./habits.ts";
import { PlayerModel } from "./solver/model.ts";

const FEWEST_GAMES = 2;
/** How far from chance a colour's use must be to count as a habit. */
const MARKED = 1.25;

/** What the cunning setter had on the player when it chose `code`, after the games in `past`. */
export function explainCunning(board: Board, past: readonly PastGame[], code: Code): string {
  const habits = learnHabits(past);
  if (habits.games.length < FEWEST_GAMES) {
    return "The setter has too little to go on yet: it learns from each game you finish on this board.";
  }
  const line = foreseenRows(habits, code);
  const sentences = [
    aboutOpening(board, habits, line),
    aboutFollowUp(line),
    aboutColours(board, habits, code),
  ].filter((sentence) => sentence !== undefined);
  return sentences.length > 0
    ? sentences.join(" ")
    : `The setter found no clear habit in your last ${plural(habits.games.length, "game")} for this code to exploit.`;
}

/** The rows that the player's usual guesses would earn, for as long as they miss the code. */
function foreseenRows({ start, steadiness, routine }: Habits, code: Code): Row[] {
  const rows: Row[] = [];
  let here: typeof start | undefined = start;
  for (;;) {
    const inRoutine = rows.every((row, turn) => row.guess === routine[turn]);
    const steady = (steadiness[stageOf(rows.length)] ?? 0) > 0.5;
    const recalled = here !== undefined && steady ? usualGuess(here.guesses) : undefined;
    const guess = here === undefined && inRoutine ? routine[rows.length] : recalled;
    if (guess === undefined || guess === code) return rows;
    const row = scoreRow(code, guess);
    rows.push(row);
    here = here?.next.get(formatRow(row));
  }
}

function aboutOpening(board: Board, habits: Habits, [first]: readonly Row[]): string | undefined {
  if (first === undefined) return undefined;
  const { guesses } = habits.start;
  const times = guesses.filter((guess) => guess === first.guess).length;
  const share = times === guesses.length ? "each" : times;
  const left = thousands(countCodes(board, [first]));
  return `You opened with ${first.guess} in ${share} of your last ${guesses.length} games, and against this code it earns ${formatFeedback(first.feedback)}, which leaves ${left} of the ${thousands(codeCount(board))} codes.`;
}

function aboutFollowUp([, ...later]: readonly Row[]): string | undefined {
  if (later.length === 0) return undefined;
  const guesses = listed(later.map((row) => row.guess));
  return `From how you have followed up before, the setter expected ${guesses} next, and chose a code that would still be hidden.`;
}

function aboutColours(board: Board, habits: Habits, code: Code): string | undefined {
  const { taste } = new PlayerModel(board, habits, createRandom("taste"));
  const named = (test: (liking: number, used: boolean) => boolean): string[] =>
    [...palette(board)]
      .filter((colour, index) => test(taste.colours[index] ?? 1, code.includes(colour)))
      .map(colourName);
  const neglected = named((liking, used) => used && liking < 1 / MARKED);
  const favoured = named((liking, used) => !used && liking > MARKED);
  const them = (colours: readonly string[]): string => (colours.length === 1 ? "it" : "them");
  if (neglected.length > 0) {
    return `You try ${listed(neglected)} less often than chance would, and this code uses ${them(neglected)}.`;
  }
  return favoured.length > 0
    ? `You try ${listed(favoured)} more often than chance would, and this code leaves ${them(favoured)} out.`
    : undefined;
}
