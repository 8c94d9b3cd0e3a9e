import { type Tile, without } from "@pegbox/core/okey";
import {
  beginTurn,
  fineFor,
  type Move,
  moveOf,
  openedWith,
  POINTS,
  pointsOf,
  type Turn,
  type View,
} from "@pegbox/core/okey101";
import { arrange, bestTurn, scoreAfter } from "@pegbox/core/okey101/solver";
import { safeDiscards } from "./discards.ts";
import { feedingCosts, turnsAhead, unseenIn } from "./reading.ts";
import { futuresOf } from "./solver/futures.ts";
import { meanScores, type Outlook } from "./solver/outlook.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** The points of a meld that may be worth breaking up. */
const SMALL_MELD = 9;

/** A whole turn, and how it was judged. */
export interface Plan {
  readonly turn: Turn;
  readonly discard: Tile;
  /** The score that it is likely to lead to, with what it gives the others. */
  readonly cost: number;
  /** The discard that would be best if the next player could not take it. */
  readonly spare: Tile;
}

/** Makes the move that leads to the lowest score on average. It uses no randomness. */
export function hardMove(view: View, weights: Weights = WEIGHTS): Move {
  const plan = planFor(view, weights);
  return plan ? moveOf(plan.turn, plan.discard) : { type: "draw" };
}

/** Null for a draw. */
export function planFor(view: View, weights: Weights = WEIGHTS): Plan | null {
  const takes = view.step === "draw";
  const begun = beginTurn(view, takes);
  const kinds = openedWith(begun) ? [undefined] : (["melds", "pairs"] as const);
  const laid = kinds.flatMap((kind) => bestTurn(begun, kind) ?? []);
  const [best] = laid.toSorted((a, b) => a.score - b.score);
  if (best && best.score < 0) return { ...best, cost: best.score, spare: best.discard };
  if (takes && !best) return null;

  const unseen = unseenIn(view);
  const okeys = begun.rack.filter((tile) => tile === view.okey).length;
  const futures = futuresOf(unseen, weights.futures[okeys] ?? 1);
  const outlook = { futures, turns: turnsAhead(view, view.stock, weights), weights };
  const feeding = view.stock > 0 ? feedingCosts(view, unseen, weights) : () => 0;
  const turns = laid.map(({ turn }) => turn);
  if (!takes && (!best || !openedWith(begun))) turns.push(begun);
  const plan = turns
    .map((turn) => planOf(view, turn, outlook, feeding))
    .reduce((a, b) => (b.cost < a.cost ? b : a));
  if (!takes) return plan;
  const later = [1, ...turnsAhead(view, view.stock - 1, weights)];
  const [drawing = 0] = meanScores(beginTurn(view), [null], { ...outlook, turns: later });
  return plan.cost <= drawing + weights.drawing ? plan : null;
}

function planOf(
  view: View,
  turn: Turn,
  outlook: Outlook,
  feeding: (turn: Turn, tile: Tile) => number,
): Plan {
  const [goesOn = 0] = outlook.turns;
  const discards = worthTrying(turn);
  const later = goesOn > 0 ? meanScores(turn, discards, outlook) : [];
  const rated = discards.map((tile, at) => {
    const fine = fineFor(turn, tile) ? POINTS.fine : 0;
    const own = (1 - goesOn) * scoreAfter(turn, tile) + goesOn * (later[at] ?? 0) + fine;
    return { tile, own, cost: own + feeding(turn, tile) };
  });
  const best = rated.reduce((a, b) => (b.cost < a.cost ? b : a));
  const spare = rated.reduce((a, b) => (b.own < a.own ? b : a), best).tile;
  const cost = best.cost + goesOn * showingCost(view, turn, outlook.weights);
  return { turn, discard: best.tile, cost, spare };
}

/** Trying to do without each tile of a good meld would take most of the time, and never pay. */
function worthTrying(turn: Turn): Tile[] {
  const safe = safeDiscards(turn);
  if (openedWith(turn)) return safe;
  const { rack, indicator, needed } = turn;
  const melds = arrange(rack, indicator, "melds");
  const pairs = arrange(rack, indicator, "pairs");
  const spare = [
    ...melds.loose,
    ...melds.groups.flatMap((group) => (pointsOf(group) <= SMALL_MELD ? group.tiles : [])),
    ...(pairs.value >= needed.pairs - 1 ? pairs.loose : []),
  ];
  const tried = safe.filter((tile) => spare.includes(tile));
  return tried.length > 1 ? tried : safe;
}

function showingCost({ okey, rack, rules }: View, turn: Turn, weights: Weights): number {
  // Where openings rise, to wait is to risk a higher bar, and to open is to raise the others'.
  if (turn.opening === null || rules.rising) return 0;
  const okeys = without(rack, ...turn.rack).filter((tile) => tile === okey).length;
  const groups = turn.opening.kind === "melds" ? weights.showingMelds : weights.showingPairs;
  return groups + okeys * weights.showingOkey;
}
