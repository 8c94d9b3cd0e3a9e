import type { Code } from "../code.ts";
import { Engine } from "./engine.ts";
import { startSearch } from "./exact.ts";
import { UNLIMITED } from "./kernel.ts";
import { canList, exactWork, SECOND } from "./reach.ts";
import type { Grade, Position } from "./types.ts";

const WORK = 2 * SECOND;

/**
 * Exact, and blind to the turns left. Null where no code fits, or where it would take more than
 * about two seconds to tell.
 */
export function gradeGuess({ board, rows }: Position, guess: Code): Grade | null {
  if (!canList(board)) return null;
  const engine = new Engine(board);
  const { kernel } = engine;
  const set = engine.fitting(rows);
  if (set === undefined) return null;
  const size = kernel.sizeOf(set);
  if (exactWork(board, size) > 2 * WORK) return null;

  startSearch(engine, set, { work: WORK });
  const grade = engine.within(WORK, () => {
    const least = kernel.solve(set, UNLIMITED);
    const total = kernel.totalAfter(set, engine.idOf(guess));
    const best =
      total === least ? guess : engine.nameOf(kernel.optimalGuess(set, UNLIMITED, least));
    return { best, bestExpected: least / size, expected: total / size };
  });
  return grade ?? null;
}
