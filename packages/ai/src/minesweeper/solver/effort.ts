import { CENSUS_WORK, type Census, type Sheet, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import { foresee } from "./foresight.ts";
import { chooseGuess, contenders, type Guess, isBarelyBegun } from "./guess.ts";
import { listMerits, MERIT_WEIGHTS, type Merits } from "./merits.ts";

/** How long the player thinks over a guess. `high` looks three moves ahead. */
export type Effort = "normal" | "high";

const WITHIN = 0.97;
const MOST_RIVALS = 7;

export function guesserFor(effort: Effort): (sheet: Sheet, census: Census) => Guess {
  return effort === "high" ? chooseWithForesight : chooseGuess;
}

export function chooseWithForesight(sheet: Sheet, census: Census, weights = MERIT_WEIGHTS): Guess {
  const usual = chooseGuess(sheet, census);
  const factors = listMerits(weights);
  let best = { spot: usual.spot, worth: -Infinity };
  for (const { spot, merits } of rivalsOf(usual, sheet, census)) {
    const worth = listMerits(merits).reduce((sum, merit, at) => sum + merit * factors[at]!, 0);
    if (worth > best.worth) best = { spot, worth };
  }
  return { ...usual, spot: best.spot };
}

/** The guesses that come close to the usual one, itself included. None if there is no choice. */
export function rivalsOf(
  usual: Guess,
  sheet: Sheet,
  census: Census,
): { spot: number; merits: Merits }[] {
  if (usual.why !== "look-ahead" || isBarelyBegun(sheet)) return [];
  const close = contenders(sheet, census, WITHIN).slice(0, MOST_RIVALS);
  if (close.length < 2) return [];
  const budget = { left: CENSUS_WORK };
  const rivals = [];
  for (const { spot, score, relief } of close) {
    const foresight = foresee(sheet, census, spot, budget);
    if (foresight === null) break;
    const risk = census.chance[spot]!;
    const { soon, later, laterRisk } = foresight;
    const own = {
      laterRisk,
      logScore: Math.log(score),
      logSafety: Math.log(1 - risk),
      relief: Math.min(relief, risk),
      contact: sheet.near(spot, UNKNOWN).filter((other) => census.owner[other] !== 0).length,
    };
    rivals.push({ spot, merits: { own, soon, later } });
  }
  return rivals;
}
