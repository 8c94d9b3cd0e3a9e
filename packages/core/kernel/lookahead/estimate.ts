// Estimates a set's total to some depth. At depth 1 it is the best that the sizes of a guess's parts
// suggest. Deeper, guesses run in heats: many are judged by shallow estimates of their parts, and the
// best few go on to deeper ones. A set that is small for its depth is solved.
import { freeFrom, heapTop } from "../heap";
import { UNLIMITED } from "../search/bounds";
import { spread } from "../search/likely";
import { keepEstimate, prefetch, problemKey, recallEstimate } from "../search/memo";
import { unknownMerit } from "../search/merit";
import { glance, isSolved, open, solve } from "../search/search";
import { CodeSet, split } from "../sets";
import { Shape } from "../symmetry/shape";
import { FEWEST_BLENDS, rankGuesses, UNIT } from "./rank";
import { Ranking } from "./ranking";

/** Up to this many spreads, a set's best merit all but gives its total. */
const SMALL = 2.5;
/** Each further depth solves sets this many times larger. */
const SOLVED_GROWTH = 1.25;
const FINALISTS = 4;
/** Each heat has this many times more guesses than the next. */
const THINNING = 6;

/** The estimated totals of a guess's parts, summed. */
export function priceGuess(set: CodeSet, guess: i32, depth: i32): i32 {
  const top = heapTop();
  const first = split(set, guess);
  for (let part = first; part !== null; part = part!.next) {
    prefetch(problemKey(part.key, part.size, UNLIMITED), part.size);
  }
  let price = 0;
  for (let part = first; part !== null; part = part!.next) price += estimate(part, depth);
  freeFrom(top);
  return price;
}

/** Whether a guess fell too far behind in the last heat to win at this depth. */
export function isHopeless(set: CodeSet, field: Ranking, place: i32, depth: i32): bool {
  const doubt = (0.5 + 0.05 * set.size) / 1.7 ** (depth - 1);
  return field.price(place) - field.price(0) > UNIT * doubt;
}

function estimate(set: CodeSet, depth: i32): i32 {
  if (set.size <= 2) return UNIT * (2 * set.size - 1);
  const small = SMALL * spread;
  if (depth === 1 && set.size <= small) return estimateByMerit(set);
  if (set.size <= small * SOLVED_GROWTH ** (depth - 2)) return UNIT * solve(set, UNLIMITED);
  const top = heapTop();
  const key = Shape.of(set).standardKey();
  let price = recallEstimate(key, set.size, depth);
  if (price === 0) {
    price = UNIT * set.size + race(set, depth);
    keepEstimate(key, set.size, depth, price);
  }
  freeFrom(top);
  return price;
}

function estimateByMerit(set: CodeSet): i32 {
  if (!open(set, UNLIMITED, unknownMerit())) glance(set, UNLIMITED, unknownMerit());
  if (isSolved(set)) return UNIT * set.upper;
  // The more codes must share a part, the likelier that some part needs a further guess.
  const crowded = set.lower - 2 * set.size;
  return UNIT * set.lower + i32((0.1 * UNIT * crowded * crowded) / set.size);
}

function race(set: CodeSet, depth: i32): i32 {
  const entrants = entrantsOf(depth, 1);
  let field = rankGuesses(set, entrants, FEWEST_BLENDS + entrants);
  for (let heatDepth = 1; heatDepth < depth; heatDepth++) {
    const heat = Ranking.of(entrantsOf(depth, heatDepth + 1));
    for (let place = 0; place < field.size && !isHopeless(set, field, place, heatDepth); place++) {
      heat.offer(field.item(place), priceGuess(set, field.item(place), heatDepth));
    }
    field = heat;
  }
  return field.price(0);
}

/** How many guesses are judged at `heatDepth`, for an estimate of `depth`. */
function entrantsOf(depth: i32, heatDepth: i32): i32 {
  if (heatDepth >= depth) return 1;
  return depth === 2 ? 2 * FINALISTS : FINALISTS * THINNING ** (depth - 1 - heatDepth);
}
