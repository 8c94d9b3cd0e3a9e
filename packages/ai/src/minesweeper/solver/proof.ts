import {
  CENSUS_WORK,
  findPairs,
  linkedClues,
  MINED,
  type Pair,
  type Sheet,
  UNKNOWN,
} from "@pegbox/core/minesweeper/solver";
import { provedBy, trim } from "../deduction/solver/several.ts";

/** Why some spots are safe, by the simplest rule that shows it. */
export interface Proof {
  /** One number, a pair (the one that needs more mines first), several, or the mine count too. */
  readonly rule: "single" | "pair" | "several" | "count";
  readonly safe: readonly number[];
  readonly clues: readonly number[];
  /** The mines around those clues that were proved first, and the further numbers which that took. */
  readonly mines: readonly number[];
  readonly sources: readonly number[];
}

const PAIR_WORK = 25;
const MOST_COMPARED = 50;
const MOST_TRIMMED = 8;

/** Takes a fresh sheet on which `safe` can be proved, and leaves on it the mines found on the way. */
export function simplestProof(sheet: Sheet, safe: readonly number[]): Proof {
  const clues = sheet.clues();
  const sourcesOf = new Map<number, readonly number[]>();
  const budget = { left: CENSUS_WORK / 2 };

  function proof(rule: Proof["rule"], spots: readonly number[], used: readonly number[]): Proof {
    const mines = [...new Set(used.flatMap((clue) => sheet.near(clue, MINED)))];
    const behind = new Set(mines.flatMap((mine) => sourcesOf.get(mine)!));
    const sources = [...behind].filter((clue) => !used.includes(clue));
    return { rule, safe: spots, clues: used, mines, sources };
  }
  function mark(mines: readonly number[], sources: readonly number[]): void {
    for (const mine of mines.filter((spot) => sheet.state[spot] === UNKNOWN)) {
      sheet.decide(mine, MINED);
      sourcesOf.set(mine, sources);
    }
  }

  for (const clue of clues) {
    if (sheet.need(clue) === sheet.unknownNear[clue]) mark(sheet.near(clue, UNKNOWN), [clue]);
  }
  while (budget.left > 0) {
    const open = clues.filter((clue) => sheet.isClue(clue));
    const done = open.filter((clue) => sheet.need(clue) === 0).slice(0, MOST_COMPARED);
    if (done.length > 0) {
      return shortest(done.map((clue) => proof("single", sheet.near(clue, UNKNOWN), [clue])));
    }
    budget.left -= PAIR_WORK * (open.length + 1);
    const pairs = pairsAmong(sheet, open);
    const proofs = pairs.map((pair) => proof("pair", pair.safe, [pair.more, pair.fewer]));
    const freeing = proofs.filter((one) => one.safe.length > 0);
    if (freeing.length > 0) return shortest(freeing);
    if (pairs.length === 0) break;
    for (const [at, one] of proofs.entries())
      mark(pairs[at]!.mines, [...one.clues, ...one.sources]);
  }

  const trimmed: Proof[] = [];
  for (const group of linkedClues(sheet, clues)) {
    for (const spot of provedBy(sheet, group, budget).safe.slice(
      0,
      MOST_TRIMMED - trimmed.length,
    )) {
      const needed = trim(sheet, group, spot, budget);
      trimmed.push(
        proof("several", [...new Set([spot, ...provedBy(sheet, needed, budget).safe])], needed),
      );
    }
  }
  if (trimmed.length > 0) return shortest(trimmed);
  return proof("count", safe, sheet.clues());
}

/** Stops early once there are enough that prove something safe. */
function pairsAmong(sheet: Sheet, clues: readonly number[]): Pair[] {
  const pairs: Pair[] = [];
  for (let at = 0, freeing = 0; at < clues.length && freeing < MOST_COMPARED; at++) {
    for (const pair of findPairs(sheet, clues[at]!)) {
      pairs.push(pair);
      if (pair.safe.length > 0) freeing++;
    }
  }
  return pairs;
}

function shortest(proofs: readonly Proof[]): Proof {
  const length = ({ clues, sources }: Proof): number => 2 * clues.length + sources.length;
  return proofs.reduce((best, proof) => (length(proof) < length(best) ? proof : best));
}
