// Fits what a high effort makes of a guess's merits, by playing out its rivals on the same board.
import { deriveSeed } from "@pegbox/core";
import { BURIED_MINE, type Ground } from "@pegbox/core/minesweeper";
import { type Census, type Sheet, sweep, under } from "@pegbox/core/minesweeper/solver";
import { chooseWithForesight, rivalsOf } from "../../src/minesweeper/solver/effort.ts";
import { chooseGuess } from "../../src/minesweeper/solver/guess.ts";
import { listMerits, MERIT_WEIGHTS, type Merits } from "../../src/minesweeper/solver/merits.ts";
import { clears } from "../../src/minesweeper/trial.ts";
import { type Fitter, pairedGap, type Run } from "../fitter.ts";
import { linear, mean, type Row, regress } from "../regression.ts";
import { dealExpert, EXPERT, FIRST } from "./games.ts";

const GAMES = 100_000;
const CHECKED_GAMES = 30_000;
const RIDGE = 0.05;
/** About what surviving a guess is worth. Any figure would be unbiased; a near one is less noisy. */
const SURVIVAL = 0.55;

function fit({ seed, scale, report }: Run): Merits {
  const rows: Row[] = [];
  for (let game = 0; game < GAMES * scale; game++) {
    const ground = dealExpert(deriveSeed(seed, "game", game));
    const known = new Map<string, number>();
    clears(EXPERT, ground, FIRST, (sheet, census) => {
      const usual = chooseGuess(sheet, census);
      const tried = rivalsOf(usual, sheet, census).map(({ spot, merits }) => ({
        features: listMerits(merits),
        target: playOut(sheet, census, ground, spot, known),
      }));
      rows.push(...centred(tried));
      return usual;
    });
  }
  report(`Fitted to ${rows.length} guesses.`);
  const weights = regress(rows, linear, RIDGE);
  // The shipped weights lend only their names, which come in the order of `listMerits`.
  return JSON.parse(JSON.stringify(MERIT_WEIGHTS), (_, value) =>
    typeof value === "number" ? weights.shift() : value,
  );
}

/** What makes the whole position good or bad drops out. */
function centred(rivals: readonly Row[]): Row[] {
  const middle = listMerits(MERIT_WEIGHTS).map((_, at) =>
    mean(rivals.map(({ features }) => features[at]!)),
  );
  const usual = mean(rivals.map(({ target }) => target));
  return rivals.map(({ features, target }) => ({
    features: features.map((value, at) => value - middle[at]!),
    target: target - usual,
  }));
}

/** Whether a guess wins, less the luck of each guess on the way. Lines that meet are played once. */
function playOut(
  sheet: Sheet,
  census: Census,
  ground: Ground,
  spot: number,
  known: Map<string, number>,
): number {
  const expected = SURVIVAL * (1 - census.chance[spot]!);
  if (under(sheet, ground, spot) === BURIED_MINE) return expected;
  const mark = sheet.trail.length;
  const stuck = sweep(sheet, ground, spot);
  const key = sheet.state.join("");
  let rest = stuck === null ? 1 : known.get(key);
  if (rest === undefined) {
    const guess = chooseGuess(sheet, stuck as Census);
    rest =
      guess.why === "endgame"
        ? guess.winChance
        : playOut(sheet, stuck as Census, ground, guess.spot, known);
    known.set(key, rest);
  }
  sheet.undo(mark);
  return expected + rest - SURVIVAL;
}

function check(fitted: Merits, { seed, scale, report }: Run): void {
  const gaps = Array.from({ length: Math.ceil(CHECKED_GAMES * scale) }, (_, game) => {
    const ground = dealExpert(deriveSeed(seed, "game", game));
    const wins = (weights: Merits): number =>
      Number(
        clears(EXPERT, ground, FIRST, (sheet, census) =>
          chooseWithForesight(sheet, census, weights),
        ),
      );
    return wins(fitted) - wins(MERIT_WEIGHTS);
  });
  report(`Fitted less shipped: ${pairedGap(gaps)}.`);
}

export const effortFitter: Fitter<Merits> = { fit, check };
