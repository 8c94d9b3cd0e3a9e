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
  /** The okeys that were on the rack. The others come from the table, and only after the opening. */
  readonly ownOkeys: number;
  /** What a placement counts towards the opening without this many of its okeys. */
  valueWithout(placement: Placement, okeys: number): number;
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
  let kept: Bits = 0;

  function scoreOf(left: number, discard: Bits): number {
    if (left === 0) return discard === 0 ? 2 * win : win;
    return discard === 0 ? left + POINTS.fine : left;
  }

  /** `cost` is that of all the tiles that are neither placed nor kept. */
  function visit(held: Bits, okeys: number, cost: number, need: number, own: number): void {
    const least = scoreOf(cost - shedding.gain(held, okeys), kept);
    if (least >= toBeat || (need > 0 && opening.value(held, Math.min(own, okeys)) < need)) return;
    for (const { placement, gain } of shedding.choicesFor(held, okeys)) {
      if (!fits(placement, held, okeys) || isTaken(placement, chosen)) continue;
      const rest = holding.less(held, placement.tiles);
      choose(placement, need, own, (wanted, ownLeft) =>
        visit(rest, okeys - placement.okeys, cost - gain, wanted, ownLeft),
      );
      if (least >= toBeat) return;
    }
    if (held !== 0) visit(held ^ holding.lowest(held), okeys, cost, need, own);
    else if (need <= 0 && scoreOf(cost, kept) < toBeat) {
      toBeat = scoreOf(cost, kept);
      best = { chosen: [...chosen], kept, score: toBeat };
    }
  }

  /** Goes on from a placement, with each share of its okeys as the rack's own. */
  function choose(
    placement: Placement,
    need: number,
    own: number,
    goOn: (need: number, own: number) => void,
  ): void {
    const { okeys, value } = placement;
    chosen.push(placement);
    if (need <= 0 || value === 0 || okeys === 0 || problem.ownOkeys === holding.okeys) {
      goOn(need - value, own);
    } else {
      for (let used = Math.min(own, okeys); used >= 0; used--) {
        goOn(need - problem.valueWithout(placement, okeys - used), own - used);
      }
    }
    chosen.pop();
  }

  const ranked = problem.beginnings.map((beginning) => {
    const { held, okeys } = beginning;
    const cost = holding.costOf(held, okeys);
    return { beginning, cost, least: scoreOf(cost - shedding.gain(held, okeys), beginning.kept) };
  });
  for (const { beginning, cost } of ranked.sort((a, b) => a.least - b.least)) {
    const { start, held, okeys } = beginning;
    const goOn = (need: number, own: number): void =>
      visit(held & shedding.placeable[okeys]!, okeys, cost, need, own);
    kept = beginning.kept;
    if (start) choose(start, problem.need, problem.ownOkeys, goOn);
    else goOn(problem.need, problem.ownOkeys);
  }
  return best;
}

function isTaken({ kind, meld }: Placement, chosen: readonly Placement[]): boolean {
  return meld >= 0 && chosen.some((other) => other.meld === meld && other.kind === kind);
}
