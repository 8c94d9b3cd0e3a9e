import { createRandom } from "@pegbox/core";
import {
  closestDiscards,
  distanceOf,
  helpfulTiles,
  NUMBERED,
  okeyOf,
  TILES,
  without,
} from "@pegbox/core/okey";
import { expect, test } from "vitest";
import { WEIGHTS } from "../weights.ts";
import { bitsOf, placeOf, placesIn, tileIn } from "./bits.ts";
import { keepsClosest, NOTHING, prospectAfter, survey } from "./survey.ts";

/** Racks of 15 as they grow towards a win, each with a supply of one of every tile to come. */
function* positions() {
  for (let seed = 0; seed < 150; seed++) {
    const random = createRandom(`${seed}`);
    const indicator = random.pick(NUMBERED);
    const okey = okeyOf(indicator);
    const stock = random.shuffled(without([...TILES, ...TILES], indicator));
    for (let rack = stock.splice(0, 15); distanceOf(rack, indicator) > 0 && stock.length > 60; ) {
      const supply = new Float64Array(64);
      const toCome = without([...TILES, ...TILES], indicator, ...rack);
      for (const tile of toCome) supply[placeOf(tile, okey)] = 1;
      yield { rack, indicator, okey, supply, toCome };
      rack = [...without(rack, random.pick(closestDiscards(rack, indicator))), stock.pop()];
    }
  }
}

test("a survey never finds a rack nearer than it is, and one tile away finds the exact wait", () => {
  let waits = 0;
  for (const { rack, indicator, okey, supply, toCome } of positions()) {
    const bits = bitsOf(rack, okey);
    survey(bits, supply, WEIGHTS.routes);
    const closest = placesIn(bits).filter(keepsClosest);
    expect(closest).not.toEqual([]);
    for (const place of closest) {
      const kept = without(rack, tileIn(place, okey));
      const { distance, width } = prospectAfter(place);
      expect(distance).toBeGreaterThanOrEqual(distanceOf(kept, indicator));
      if (distance > 1) continue;
      const winning = helpfulTiles(kept, indicator).filter((tile) => toCome.includes(tile));
      // A survey misses the tile that both okeys would join to a lone one, three or four away.
      if (bits.wilds === 2) expect(width).toBeLessThanOrEqual(winning.length);
      else expect(width, `${indicator}: ${kept}`).toBe(winning.length);
      waits++;
    }
  }
  expect(waits).toBeGreaterThan(1000);
}, 120_000);

test("a survey of 15 tiles finds for each discard what a survey of the other 14 does", () => {
  const figures = ({ distance, width, near, far, heaviest }) =>
    [distance, width, near, far, heaviest].map((figure) => figure.toPrecision(6)).join();
  for (const { rack, okey, supply } of positions()) {
    survey(bitsOf(rack, okey), supply, WEIGHTS.routes);
    const place = placesIn(bitsOf(rack, okey)).findLast(keepsClosest);
    const together = figures(prospectAfter(place));
    survey(bitsOf(without(rack, tileIn(place, okey)), okey), supply, WEIGHTS.routes);
    expect(figures(prospectAfter(NOTHING)), `${okey}: ${rack}`).toBe(together);
  }
}, 120_000);
