import type { Random } from "@pegbox/core";
import { type Board, type Code, codeCount, type Feedback, type Row } from "@pegbox/core/mastermind";
import { fewCodes, Scorer, sampleCodes } from "@pegbox/core/mastermind/solver";
import { wholeBoard } from "./solver/listing.ts";
import { SureWin } from "./solver/sureWin.ts";
import { Symmetry } from "./solver/symmetry.ts";

/** The most codes on a board whose every guess is searched. */
const MOST_SEARCHED = 120_000;
/** Scorings for one answer, which take up to about a second. */
const WORK = 60_000_000;
const SAMPLE = 20_000;
/** Answers tie if they leave at least this share of the most codes that any of them leaves. */
const TIE = 0.75;

interface Answer {
  readonly feedback: Feedback;
  /** The codes that it leaves, or those of a sample. */
  readonly codes: readonly number[];
}

interface Shortlist {
  /** After any of these answers, the devil can make a breaker take at least so many more. */
  readonly guesses: number;
  readonly answers: readonly Answer[];
}

/** The answers that keep the breaker playing longest. The devil gives any one of them. */
export function devilAnswers(
  board: Board,
  rows: readonly Row[],
  guess: Code,
  random: Random,
): Feedback[] {
  const answers =
    codeCount(board) > MOST_SEARCHED
      ? sampledAnswers(board, rows, guess, random)
      : ([...shortlists(board, rows, guess)].at(-1)?.answers ?? []);
  // People do not play perfectly, and more codes take them longer.
  const most = Math.max(...answers.map(({ codes }) => codes.length));
  return answers.filter(({ codes }) => codes.length >= TIE * most).map(({ feedback }) => feedback);
}

/**
 * The possible answers, then those that force one more guess, then two, and so on until none is
 * tougher or the work runs out. Each list is drawn from the one before, and the first three take
 * no search. Games that differ only in names of colours and order of places get the same lists.
 */
export function* shortlists(board: Board, rows: readonly Row[], guess: Code): Generator<Shortlist> {
  const listing = wholeBoard(board);
  const { scorer } = listing;
  let played = Symmetry.of(board);
  let symmetry = played;
  const play = (code: Code): number => {
    const standard = played.standard(code);
    played = played.after(code);
    symmetry = symmetry.after(standard);
    return listing.codes.indexOf(standard);
  };
  let codes = listing.indexes;
  for (const row of rows) {
    const [guessed, reply] = [play(row.guess), scorer.replyOf(row.feedback)];
    codes = codes.filter((code) => scorer.reply(code, guessed) === reply);
  }

  let answers = answersTo(scorer, codes, play(guess));
  const sureWin = new SureWin(listing, board.pegs, WORK);
  for (let guesses = 0; answers.length > 0; guesses++) {
    yield { guesses, answers };
    const verdicts = answers.map(({ feedback, codes }) =>
      feedback.black === board.pegs ? true : sureWin.within(codes, guesses, symmetry),
    );
    const tougher = answers.filter((_, index) => verdicts[index] === false);
    const undecided = answers.filter((_, index) => verdicts[index] === undefined);
    if (tougher.length === 0 && undecided.length > 0) yield { guesses, answers: undecided };
    answers = tougher;
  }
}

function sampledAnswers(board: Board, rows: readonly Row[], guess: Code, random: Random): Answer[] {
  const codes = fewCodes(board, rows, SAMPLE) ?? sampleCodes(board, rows, random, SAMPLE);
  const scorer = new Scorer(board, [...codes, guess]);
  const answers = answersTo(scorer, [...codes.keys()], codes.length);
  return answers.filter(({ feedback }) => feedback.black < board.pegs || answers.length === 1);
}

/** Those that leave most codes come first, and so have first call on the work. */
function answersTo(scorer: Scorer, codes: readonly number[], guess: number): Answer[] {
  return [...scorer.split(codes, guess)]
    .map(([reply, part]) => ({ feedback: scorer.feedbackOf(reply), codes: part }))
    .sort((a, b) => b.codes.length - a.codes.length);
}
