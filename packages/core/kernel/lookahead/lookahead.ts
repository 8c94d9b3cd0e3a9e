// Chooses a guess where the exact search is out of reach, by heats that are fitted to the work allowed.
import { codeCount } from "../codes";
import { freeFrom, heapTop } from "../heap";
import { stillWorking } from "../search/progress";
import { CodeSet, List, split } from "../sets";
import { workDone } from "../work";
import { isHopeless, priceGuess } from "./estimate";
import { FEWEST_BLENDS, rankGuesses, rankingWork } from "./rank";
import { Ranking } from "./ranking";

const DEEPEST = 5;
const MOST_ENTRANTS = 2000;
/** About the work, for each code of the set, of judging one guess in the first heat. */
const WORK_PER_ENTRANT = 150;
/** Judging a guess one depth further takes about this many times the work. */
const GROWTH = 10;
/** A heat is worth holding if it can judge this many guesses. */
const FEWEST_JUDGED = 3;

/** The best guess that about this much work finds. */
export function lookAhead(set: CodeSet, work: f64): i32 {
  const top = heapTop();
  const hurried = work < 2 * FEWEST_JUDGED * rankingWork(set.size);
  const guess = (hurried ? rankGuesses(set, 1, FEWEST_BLENDS) : holdHeats(set, work)).item(0);
  // Blends are ranked by hope, so all that were tried may tell nothing.
  const part = split(set, guess);
  const tellsNothing = part !== null && part.size === set.size;
  freeFrom(top);
  return tellsNothing ? set.codes[0] : guess;
}

function holdHeats(set: CodeSet, work: f64): Ranking {
  const end = workDone() + work;
  const entrants = i32(max(2, min(work / set.size / WORK_PER_ENTRANT, MOST_ENTRANTS)));
  let field = rankGuesses(set, entrants, 16 + 2 * entrants);
  for (let depth = 1, heatsLeft = DEEPEST; heatsLeft > 1 && field.size > 1; depth++) {
    const start = workDone();
    const heat = Ranking.of(field.size);
    for (let place = 0; place < field.size && !isHopeless(set, field, place, depth); place++) {
      heat.offer(field.item(place), priceGuess(set, field.item(place), depth));
      stillWorking();
      // The heats that can still be afforded share the work equally.
      const each = (workDone() - start) / (place + 1);
      heatsLeft = min(DEEPEST + 1 - depth, affordableHeats(end - start, each));
      if (place > 0 && each * (place + 1.5) > (end - start) / heatsLeft) break;
    }
    field = heat;
  }
  return field;
}

/** This heat, in which a guess takes `each`, and the deeper ones that the work would allow. */
function affordableHeats(work: f64, each: f64): i32 {
  return 1 + i32(Math.log(max(1, work / (FEWEST_JUDGED * each))) / Math.log(GROWTH));
}

/** Up to `count` guesses that make the likeliest parts, in the order that a short look ahead gives. */
export function likeliestGuesses(set: CodeSet, count: i32, work: f64): List {
  const field = rankGuesses(set, count, codeCount);
  const heat = Ranking.of(count);
  const each = rankingWork(set.size);
  const depth = count * each > work ? 0 : min(2, affordableHeats(work, each));
  for (let place = 0; place < field.size; place++) {
    const guess = field.item(place);
    heat.offer(guess, depth === 0 ? field.price(place) : priceGuess(set, guess, depth));
  }
  const guesses = List.empty(count);
  for (let place = 0; place < heat.size; place++) guesses.add(heat.item(place));
  return guesses;
}
