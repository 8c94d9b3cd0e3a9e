import type { Weights } from "../weights.ts";
import { type Bits, minus, placesIn, plus, type Supply, WILD } from "./bits.ts";
import { chanceOf } from "./chance.ts";
import { keepsClosest, NOTHING, prospectAfter, survey } from "./survey.ts";

/** What a rack's chances depend on, besides its tiles. */
export interface Outlook {
  readonly supply: Supply;
  /** From 0 at the deal to 1 when the stock is likely to have run out. */
  readonly lateness: number;
  /** From 1, down to 0 as the stock leaves no more turns. */
  readonly future: number;
  readonly weights: Weights;
}

export interface Discard {
  readonly place: number;
  readonly chance: number;
}

/** Chances for a rack of 14, on average over the tiles that may come. */
export interface Forecast {
  /** After a draw from the stock and the best discard. */
  readonly drawing: number;
  /** After a whole turn, in which the tile offered is taken if it beats a draw. */
  readonly choosing: number;
}

/** A supply is shared between draws and offers, and an okey comes only by a draw. */
const OKEY_DRAWS = 2;

/** The chance of 14 tiles as they stand. */
export function chanceNow(rack: Bits, outlook: Outlook): number {
  survey(rack, outlook.supply, outlook.weights.routes);
  return chanceAfter(NOTHING, rack, outlook);
}

/** The discards from 15 tiles that keep closest to a win or, if asked, all but an okey. */
export function discardsFrom(rack: Bits, outlook: Outlook, stepsBack: boolean): Discard[] {
  survey(rack, outlook.supply, outlook.weights.routes);
  const places = placesIn(rack);
  const others = stepsBack ? places.filter((place) => !keepsClosest(place)) : [];
  return [
    ...places
      .filter(keepsClosest)
      .map((place) => ({ place, chance: chanceAfter(place, rack, outlook) })),
    ...others.map((place) => ({ place, chance: chanceNow(minus(rack, place), outlook) })),
  ];
}

/** Each chance at the end of this is itself built on the draws after it. */
export function forecast(rack: Bits, outlook: Outlook): Forecast {
  const { supply } = outlook;
  const staying = chanceNow(rack, outlook);
  const chances = new Float64Array(supply.length);
  let [total, sum] = [0, 0];
  for (const [place, copies] of supply.entries()) {
    if (copies === 0) continue;
    const drawn = plus(rack, place);
    // Once a copy has come, one fewer is left.
    supply[place] = copies > 1.4 ? copies / 2 : 0;
    survey(drawn, supply, outlook.weights.routes);
    let best = staying;
    for (const discard of placesIn(drawn)) {
      if (keepsClosest(discard)) best = Math.max(best, chanceAfter(discard, drawn, outlook));
    }
    supply[place] = copies;
    chances[place] = best;
    const weight = place === WILD ? OKEY_DRAWS * copies : copies;
    total += weight;
    sum += weight * best;
  }
  if (total === 0) return { drawing: staying, choosing: staying };
  const drawing = sum / total;
  let gain = 0;
  for (let place = 0; place < WILD; place++) {
    gain += supply[place]! * Math.max(0, chances[place]! - drawing);
  }
  return { drawing, choosing: drawing + gain / total };
}

function chanceAfter(discard: number, rack: Bits, { lateness, future, weights }: Outlook): number {
  const prospect = prospectAfter(discard);
  return prospect.distance === 0
    ? 1
    : future * chanceOf(prospect, rack.wilds, lateness, weights.chance);
}
