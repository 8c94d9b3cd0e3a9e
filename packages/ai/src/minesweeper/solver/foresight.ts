// Follows a guess through every number that it and the next two moves could show, and averages the
// prospects along those lines.
import {
  type Budget,
  type Census,
  type Count,
  recount,
  type Sheet,
} from "@pegbox/core/minesweeper/solver";
import { type Prospects, type Step, Surveyor } from "./prospects.ts";

/** Means over the lines: after the guess, at their ends, and of the risks run between. */
export interface Foresight {
  readonly soon: Prospects;
  readonly later: Prospects;
  readonly laterRisk: number;
}

interface Outcome {
  readonly chance: number;
  readonly prospects: Prospects;
  readonly risks: number;
}

const MOVES = 3;
/** A line that is less likely than this goes no further, and nor does one with spots to spare. */
const UNLIKELY = 0.02;
const PLENTY_FREED = 0.2;
const NEGLIGIBLE = 0.001;

/** Given that the guess is survived. Null past the work limit. */
export function foresee(
  sheet: Sheet,
  census: Census,
  spot: number,
  budget: Budget,
): Foresight | null {
  const surveyor = new Surveyor(sheet);
  const starts: Outcome[] = [];
  const ends: Outcome[] = [];

  function follow(from: Count, step: Step, moves: number, reach: number, run: number): void {
    const mark = sheet.trail.length;
    const least = sheet.minesNear[step.spot]!;
    const most = least + sheet.unknownNear[step.spot]!;
    let unseen = reach;
    for (let number = least; number <= most && unseen > NEGLIGIBLE && budget.left >= 0; number++) {
      sheet.show(step.spot, number);
      const count = recount(sheet, census, budget);
      if (count !== null) {
        const chance = (reach * Math.exp(count.logLayouts - from.logLayouts)) / (1 - step.risk);
        const { prospects, next } = surveyor.survey(count);
        const risks = run + (moves < MOVES ? (next?.risk ?? 0) : 0);
        unseen -= chance;
        budget.left -= sheet.state.length;
        if (moves === 1) starts.push({ chance, prospects, risks });
        if (moves < MOVES && next && chance > UNLIKELY && prospects.fewFreed > PLENTY_FREED) {
          follow(count, next, moves + 1, chance, risks);
        } else ends.push({ chance, prospects, risks });
      }
      sheet.undo(mark);
    }
  }

  follow(census, { spot, risk: census.chance[spot]! }, 1, 1, 0);
  if (budget.left < 0) return null;
  const laterRisk = meanOf(ends, ({ risks }) => risks);
  return { soon: meanProspects(starts), later: meanProspects(ends), laterRisk };
}

function meanOf(outcomes: readonly Outcome[], of: (outcome: Outcome) => number): number {
  const total = outcomes.reduce((sum, { chance }) => sum + chance, 0);
  return outcomes.reduce((sum, outcome) => sum + outcome.chance * of(outcome), 0) / total;
}

function meanProspects(outcomes: readonly Outcome[]): Prospects {
  const mean = { ...outcomes[0]!.prospects };
  for (const name of Object.keys(mean) as (keyof Prospects)[]) {
    mean[name] = meanOf(outcomes, ({ prospects }) => prospects[name]);
  }
  return mean;
}
