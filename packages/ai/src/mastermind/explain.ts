import { createRandom } from "@pegbox/core";
import {
  type Board,
  type Code,
  codeCount,
  colourMessage,
  formatFeedback,
  formatRow,
  palette,
  type Row,
  scoreRow,
} from "@pegbox/core/mastermind";
import { countCodes } from "@pegbox/core/mastermind/solver";
import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-hints";
import { type Habits, learnHabits, type PastGame, stageOf, usualGuess } from "./habits.ts";
import { PlayerModel } from "./solver/model.ts";

const FEWEST_GAMES = 2;
/** How far from chance a colour's use must be to count as a habit. */
const MARKED = 1.25;

/**
 * What the cunning setter had on the player when it chose `code`, after the games in `past`.
 * @internal
 */
export function cunningReasons(board: Board, past: readonly PastGame[], code: Code): Message[] {
  const habits = learnHabits(past);
  if (habits.games.length < FEWEST_GAMES) return [m.tooFewGames()];
  const line = foreseenRows(habits, code);
  const sentences = [
    aboutOpening(board, habits, line),
    aboutFollowUp(line),
    aboutColours(board, habits, code),
  ].filter((sentence) => sentence !== undefined);
  return sentences.length > 0 ? sentences : [m.noHabit({ games: habits.games.length })];
}

/** The same reasons, as a paragraph. */
export function explainCunning(board: Board, past: readonly PastGame[], code: Code): string {
  return cunningReasons(board, past, code).map(say).join(" ");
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

function aboutOpening(board: Board, habits: Habits, [first]: readonly Row[]): Message | undefined {
  if (first === undefined) return undefined;
  const { guesses } = habits.start;
  const times = guesses.filter((guess) => guess === first.guess).length;
  return m.opening({
    guess: first.guess,
    always: times === guesses.length,
    times,
    games: guesses.length,
    answer: formatFeedback(first.feedback),
    left: countCodes(board, [first]),
    codes: codeCount(board),
  });
}

function aboutFollowUp([, ...later]: readonly Row[]): Message | undefined {
  if (later.length === 0) return undefined;
  return m.followUp({ guesses: later.map((row) => row.guess) });
}

function aboutColours(board: Board, habits: Habits, code: Code): Message | undefined {
  const { taste } = new PlayerModel(board, habits, createRandom("taste"));
  const named = (test: (liking: number, used: boolean) => boolean): Message[] =>
    [...palette(board)]
      .filter((colour, index) => test(taste.colours[index] ?? 1, code.includes(colour)))
      .map(colourMessage);
  const neglected = named((liking, used) => used && liking < 1 / MARKED);
  const favoured = named((liking, used) => !used && liking > MARKED);
  if (neglected.length > 0) return m.neglected({ colours: neglected, count: neglected.length });
  return favoured.length > 0
    ? m.favoured({ colours: favoured, count: favoured.length })
    : undefined;
}
