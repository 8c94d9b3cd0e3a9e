/*
 * Branch and bound over placements. The bound is a packing that lets additions share a place, and
 * asks for no opening. It is seldom far out, so the search seldom turns back.
 */
import { POINTS } from "../rules.ts";
import type { Beginning } from "./arrange.ts";
import type { Bits, Holding } from "./holding.ts";
import { fits, Packing } from "./packing.ts";
import type { Placement } from "./placements.ts";

export interface Problem {
  readonly holding: Holding;
  readonly placements: readonly Placement[];
  readonly beginnings: readonly Beginning[];
  /** The value that the placements must reach. */
  readonly need: number;
  /** What going out scores, before an okey as the discard doubles it. */
  readonly win: number;
  /** Only a lower score is of interest. */
  readonly toBeat: number;
  /** The last word on placements that pass every other test. */
  accepts(chosen: readonly Placement[]): boolean;
}

export interface Solution {
  readonly chosen: readonly Placement[];
  readonly kept: Bits;
  readonly score: number;
}

export function search(problem: Problem): Solution | null {
  const { holding, placements, win } = problem;
  const shedding = new Packing(holding, placements, "cost");
  const counted = problem.need > 0 ? placements.filter(({ value }) => value > 0) : [];
  const opening = new Packing(holding, counted, "value");
  const chosen: Placement[] = [];
  let best: Solution | null = null;
  let toBeat = problem.toBeat;

  function scoreOf(left: number, kept: Bits): number {
    if (left === 0) return kept === 0 ? 2 * win : win;
    return kept === 0 ? left + POINTS.fine : left;
  }

  /** `cost` is that of all the tiles that are neither placed nor kept. */
  function visit(held: Bits, okeys: number, cost: number, need: number, kept: Bits): void {
    const least = scoreOf(cost - shedding.gain(held, okeys), kept);
    if (least >= toBeat || (need > 0 && opening.value(held, okeys) < need)) return;
    for (const { placement, gain } of shedding.choicesFor(held)) {
      if (!fits(placement, held, okeys) || isTaken(placement, chosen)) continue;
      const rest = holding.less(held, placement.tiles);
      chosen.push(placement);
      visit(rest, okeys - placement.okeys, cost - gain, need - placement.value, kept);
      chosen.pop();
      if (least >= toBeat) return;
    }
    if (held !== 0) visit(held ^ holding.lowest(held), okeys, cost, need, kept);
    else if (need <= 0 && scoreOf(cost, kept) < toBeat && problem.accepts(chosen)) {
      toBeat = scoreOf(cost, kept);
      best = { chosen: [...chosen], kept, score: toBeat };
    }
  }

  const ranked = problem.beginnings.map((beginning) => {
    const { held, okeys, kept } = beginning;
    const cost = holding.costOf(held, okeys);
    return { beginning, cost, least: scoreOf(cost - shedding.gain(held, okeys), kept) };
  });
  for (const { beginning, cost } of ranked.sort((a, b) => a.least - b.least)) {
    const { start, held, okeys, kept } = beginning;
    chosen.length = 0;
    if (start) chosen.push(start);
    visit(held & shedding.placeable, okeys, cost, problem.need - (start?.value ?? 0), kept);
  }
  return best;
}

function isTaken({ kind, meld }: Placement, chosen: readonly Placement[]): boolean {
  return meld >= 0 && chosen.some((other) => other.meld === meld && other.kind === kind);
}
