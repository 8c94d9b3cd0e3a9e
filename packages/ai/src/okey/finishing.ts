import {
  ANTE,
  finishingDiscards,
  isWithin,
  judge,
  type Move,
  okeyOf,
  TILES,
  type Tile,
  type View,
  WIN_POINTS,
  without,
} from "@pegbox/core/okey";
import type { Position } from "./position.ts";
import { outlookOf } from "./reading.ts";
import { placeOf } from "./solver/bits.ts";

/*
 * Worth is counted in hands won. The bot plays first of all to win the hand, so double points add
 * only a little, and the safe more for each deal that it has been carried over.
 */
const DOUBLING = 0.15;
const EACH_DEAL_CARRIED = 0.1;
const MOST_FOR_SAFE = 1;

/** The chance that one other player wins before the next turn. */
const RISK = { always: 0.005, whenLatest: 0.06, eachTileTaken: 0.005 };

/** For 15 tiles that can win: the best finish, or a discard that keeps the win in hand for more. */
export function finishingMove(position: Position): Move {
  const { rack, indicator, table } = position;
  const { tile, worth } = bestFinish(rack, indicator, table);
  const playsOn =
    table && mayPlayOn(table, tile) && worthOfPlayingOn(position, table, tile) > worth;
  return { type: playsOn ? "discard" : "finish", tile };
}

function bestFinish(
  rack: readonly Tile[],
  indicator: Tile,
  table: View | undefined,
): { tile: Tile; worth: number } {
  const deals = table ? table.safe / (ANTE * table.rules.players) : 1;
  const safe = Math.min(MOST_FOR_SAFE, EACH_DEAL_CARRIED * (deals - 1));
  const finishes = finishingDiscards(rack, indicator).map((tile) => {
    const withOkey = tile === okeyOf(indicator);
    const { pairs } = judge(without(rack, tile), indicator);
    const opens = withOkey || (pairs && table?.rules.pairsOpenSafe === true);
    return { tile, worth: 1 + DOUBLING * (Number(withOkey) + Number(pairs)) + (opens ? safe : 0) };
  });
  return finishes.reduce((a, b) => (b.worth > a.worth ? b : a));
}

/** Not if the stock may give out first, nor if any win takes the match. */
function mayPlayOn({ stock, rules, scores, turn, okey, idleTurns }: View, tile: Tile): boolean {
  const others = scores.filter((_, seat) => seat !== turn).map((score) => score - WIN_POINTS);
  const takesMatch = Math.min(...others) <= 0 && (scores[turn] ?? 0) > Math.max(...others);
  return (
    tile !== okey && stock >= 2 * rules.players && idleTurns < 2 * rules.players && !takesMatch
  );
}

/** The 14 tiles that are kept still win after any draw, and some tiles would make more of it. */
function worthOfPlayingOn(position: Position, table: View, discard: Tile): number {
  const { indicator, okey, taken, turn } = table;
  const kept = without(position.rack, discard);
  const { supply, lateness } = outlookOf(position);
  const unbeaten = taken
    .filter((_, seat) => seat !== turn)
    .map(({ length }) => RISK.always + RISK.whenLatest * lateness + RISK.eachTileTaken * length)
    .reduce((chance, risk) => chance * (1 - risk), 1);
  const total = supply.reduce((a, b) => a + b);
  const now = bestFinish(position.rack, indicator, table).worth;
  let gain = 0;
  for (const tile of TILES) {
    const copies = supply[placeOf(tile, okey)] ?? 0;
    const rack = [...kept, tile];
    if (copies === 0) continue;
    const freesOkey = rack.includes(okey) && isWithin(without(rack, okey), indicator, 0);
    if (!freesOkey && !judge(rack, indicator).pairs) continue;
    // The tile may be offered or drawn.
    gain += ((2 * copies) / total) * (bestFinish(rack, indicator, table).worth - now);
  }
  return unbeaten * (now + gain);
}
