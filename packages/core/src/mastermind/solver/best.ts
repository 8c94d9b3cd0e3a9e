import { codeCount } from "../code.ts";
import type { Engine } from "./engine.ts";
import { type SearchOptions, startSearch, sureGuess } from "./exact.ts";
import { type CodeId, type CodeSet, UNLIMITED } from "./kernel.ts";
import { isTight, startLookAhead } from "./lookAhead.ts";
import { oneStep } from "./oneStep.ts";
import { exactWork, SECOND, SIFTED_SECOND } from "./reach.ts";

/** The forecast of an exact search's work is often too high by this much. */
const DOUBT = 3;
/** The share of the second that an exact search may take. */
const EXACT_SHARE = 0.7;
/** Looking ahead takes at least the work of ranking the guesses so many times. */
const FEWEST_RANKINGS = 4;
/** A smaller set is solved in less time than the sieve takes to lay out. */
const FEWEST_SIFTED = 12;

export interface Choice {
  readonly guess: CodeId;
  /** Whether it is known to win within the turns left. */
  readonly sure: boolean;
  /** Whether it is proved to need fewest guesses: among sure wins, if there are any. */
  readonly optimal: boolean;
}

/** The best guess that a search finds. A sure win comes before a better average. */
export function searchedChoice(
  engine: Engine,
  set: CodeSet,
  turns: number,
  options?: SearchOptions,
): Choice {
  const { kernel } = engine;
  startSearch(engine, set, options);
  const sure = sureGuess(engine, set, turns);
  if (sure === undefined && turns <= 2) return lastChance(engine, set, turns);
  const guess = sure ?? sureGuess(engine, set, UNLIMITED)!;
  return { guess, sure: sure !== undefined, optimal: !kernel.wasNarrowed() };
}

/** The best chance of winning: a last guess must be possible, and two win once for each part. */
function lastChance(engine: Engine, set: CodeSet, turns: number): Choice {
  const guess =
    turns === 2 ? oneStep(engine, "most-parts", set)(set) : engine.kernel.codeAt(set, 0);
  return { guess, sure: false, optimal: engine.kernel.sizeOf(set) <= 2 };
}

/**
 * The best guess that about a second allows: exact if that can be had, or else from the widest
 * search that finishes, or else from one step. If it is optimal, its search is left open.
 */
export function bestChoice(engine: Engine, set: CodeSet, turns: number): Choice {
  const { kernel, board } = engine;
  const size = kernel.sizeOf(set);
  const top = kernel.heapTop();
  const end = kernel.workDone() + SECOND;

  function attempt(options: SearchOptions & { work: number }): Choice | undefined {
    kernel.freeFrom(top);
    return engine.within(options.work, () => searchedChoice(engine, set, turns, options));
  }

  // With few turns left, the limit cuts the search short however many codes there are.
  if (turns <= 3 || exactWork(board, size) <= DOUBT * SECOND) {
    const exact = attempt({ work: EXACT_SHARE * SECOND });
    if (exact !== undefined) return exact;
  }
  if (turns <= 2) return lastChance(engine, set, turns);
  let choice = { guess: kernel.likeliestGuess(set, 0.2 * SECOND), sure: false, optimal: false };
  // The narrowest search scores about every code against every guess, and each next one costs more.
  let forecast = size * codeCount(board);
  for (let width = 1; !choice.optimal && kernel.workDone() + forecast < end; width *= 2) {
    const start = kernel.workDone();
    const wider = attempt({ width, work: end - start });
    if (wider === undefined) break;
    if (wider.sure || !choice.sure) choice = wider;
    forecast = kernel.workDone() - start;
  }
  return choice;
}

/** As `bestChoice`, but sifting for the exact guess and looking ahead for any other, which does better. */
export function playedChoice(engine: Engine, set: CodeSet, turns: number): Choice {
  const { kernel, board } = engine;
  const size = kernel.sizeOf(set);
  if (size < FEWEST_SIFTED) return bestChoice(engine, set, turns);
  const top = kernel.heapTop();
  const end = kernel.workDone() + SIFTED_SECOND;
  if (turns <= 3 || exactWork(board, size) <= DOUBT * SECOND) {
    const options = { work: EXACT_SHARE * SIFTED_SECOND, sift: true };
    const exact = engine.within(options.work, () => searchedChoice(engine, set, turns, options));
    if (exact !== undefined) return exact;
    kernel.freeFrom(top);
  }
  startLookAhead(engine, set, SIFTED_SECOND);
  if (isTight(engine, size, turns) || FEWEST_RANKINGS * kernel.rankingWork(size) > SIFTED_SECOND) {
    return bestChoice(engine, set, turns);
  }
  return { guess: kernel.lookAhead(set, end - kernel.workDone()), sure: false, optimal: false };
}
