import { distanceOf, isWithin, type Move, okeyOf, RACK_SIZE, type Tile } from "@pegbox/core/okey";
import { finishingMove } from "./finishing.ts";
import type { Position } from "./position.ts";
import { dangerOf, outlookOf } from "./reading.ts";
import { bitsOf, minus, placeOf, plus, tileIn } from "./solver/bits.ts";
import { chanceNow, type Discard, discardsFrom, forecast } from "./solver/lookahead.ts";

/** The share of its chance that a player loses when the next one takes its discard. */
const COST_OF_FEEDING = 0.1;

/** A discard gets a closer look if it is among the first few, and within this share of the best. */
const SHORTLIST = { most: 3, within: 0.05 };

/** Further from a win, a closer look costs most and seldom changes the choice. */
const LOOKS_AHEAD_WITHIN = 3;

/** From this near, a wait can be so thin that a step back is better. */
const STEPS_BACK_WITHIN = 2;

/** An offer that multiplies the odds by less is passed over, and by more is taken, at a glance. */
const OFFER_IN_DOUBT = { least: 1.08, most: 2.5 };

/** Makes the move that leaves the best chance of winning the hand. It uses no randomness. */
export function hardMove(position: Position): Move {
  const { rack, indicator, offered } = position;
  if (rack.length === RACK_SIZE) {
    return { type: offered !== null && isWorthTaking(position, offered) ? "take" : "draw" };
  }
  if (isWithin(rack, indicator, 0)) return finishingMove(position);
  return { type: "discard", tile: chooseDiscard(position) };
}

function isWorthTaking(position: Position, offered: Tile): boolean {
  const { rack, indicator } = position;
  const okey = okeyOf(indicator);
  const holding = { ...position, rack: [...rack, offered], offered: null };
  if (isWithin(holding.rack, indicator, 0)) {
    const move = finishingMove(holding);
    // A rack that has already won loses nothing by a draw, unless the offer makes more of it.
    return !isWithin(rack, indicator, 0) || ("tile" in move && move.tile !== offered);
  }
  if (offered === okey) return true;

  const outlook = outlookOf(position);
  const before = bitsOf(rack, okey);
  const after = plus(before, placeOf(offered, okey));
  const staying = chanceNow(before, outlook);
  const best = bestOf(discardsFrom(after, outlook, false));
  const ratio = oddsOf(best.chance) / oddsOf(staying);
  if (ratio < OFFER_IN_DOUBT.least || tileIn(best.place, okey) === offered) return false;
  if (ratio > OFFER_IN_DOUBT.most && outlook.future === 1) return true;

  // Each gain is a difference of estimates of one depth, so that their biases cancel.
  const passing = forecast(before, outlook);
  const taking = forecast(minus(after, best.place), outlook);
  const gain = (staying * (taking.choosing - passing.choosing)) / passing.choosing;
  return gain > passing.drawing - staying;
}

function chooseDiscard(position: Position): Tile {
  const { rack, indicator } = position;
  const okey = okeyOf(indicator);
  const outlook = outlookOf(position);
  const bits = bitsOf(rack, okey);
  const distance = distanceOf(rack, indicator);
  const ranked = discardsFrom(bits, outlook, distance <= STEPS_BACK_WITHIN)
    .map(({ place, chance }) => {
      const safety = 1 - COST_OF_FEEDING * dangerOf(position, tileIn(place, okey));
      return { place, safety, chance: safety * chance };
    })
    .sort((a, b) => b.chance - a.chance);
  const bar = (1 - SHORTLIST.within) * bestOf(ranked).chance;
  const shortlist = ranked.slice(0, SHORTLIST.most).filter(({ chance }) => chance >= bar);
  const looked =
    shortlist.length === 1 || distance > LOOKS_AHEAD_WITHIN
      ? shortlist
      : shortlist.map(({ place, safety }) => ({
          place,
          chance: safety * forecast(minus(bits, place), outlook).choosing,
        }));
  return tileIn(bestOf(looked).place, okey);
}

function bestOf(discards: readonly Discard[]): Discard {
  return discards.reduce((a, b) => (b.chance > a.chance ? b : a));
}

function oddsOf(chance: number): number {
  return chance / (1 - chance);
}
