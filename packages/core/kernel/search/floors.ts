import { pegs } from "../codes";
import { array, Ints } from "../heap";
import { priceBlends, priceList, seal } from "../sieve/prices";
import { spend } from "../work";
import { leastTotal } from "./bounds";

/**
 * For each blend, a lower bound on the totals of the parts of any of its guesses. The codes that give
 * k key pegs fall into at most k + 1 parts, and even parts cost least.
 */
export function blendFloors(rows: StaticArray<usize>, size: i32, merit: i32, limit: i32): Ints {
  const least = array<i32>(size + 2);
  for (let part = 0; part <= size + 1; part++) least[part] = leastTotal(part, merit, limit);
  const prices = array<Ints>(pegs + 1);
  for (let keyPegs = 0; keyPegs <= pegs; keyPegs++) {
    // With every key peg earned, one reply is impossible and one is a win.
    const wins = i32(keyPegs === pegs);
    prices[keyPegs] = evenPrices(least, size, keyPegs + 1 - 2 * wins, wins);
  }
  spend((pegs + 4) * size + 100);
  return priceBlends(rows, size, prices);
}

function evenPrices(least: Ints, largest: i32, parts: i32, free: i32): Ints {
  const prices = priceList(largest);
  prices[0] = prices[1] = 0;
  for (let count = free + 1, size = 0, larger = 0; count <= largest; count++) {
    prices[count] = prices[count - 1] + least[size + 1] - least[size];
    if (++larger < parts) continue;
    larger = 0;
    size++;
  }
  seal(prices);
  return prices;
}
