import { CENSUS_WORK, linkedClues, type Sheet } from "@pegbox/core/minesweeper/solver";
import { fromCount } from "./count.ts";
import { distance, type Inference, infer } from "./inference.ts";
import { Notebook } from "./notebook.ts";
import { fromOneNumber, fromPatterns } from "./patterns.ts";
import { provedBy, trim } from "./several.ts";

const MOST_TRIMMED = 8;
/** A cell farther from where the player was looking counts as much as this many steps. */
const COST_OF_A_CELL = 0.75;

export interface Goal {
  /** Spots that can be proved, of which one is to be. */
  readonly wanted: ReadonlySet<number>;
  readonly near: number | null;
  /** A second sheet of the position, with all that can be proved decided. */
  readonly solved: Sheet;
}

/** Tries a harder rule only when the plainer ones have run dry, as a player would. */
export function plainestChain(sheet: Sheet, goal: Goal): { spot: number; chain: Inference[] } {
  const { wanted, near, solved } = goal;
  const notebook = new Notebook(sheet);
  const found: number[] = [];
  const write = (inferences: readonly Inference[]): number[] => {
    const decided = notebook.write(inferences);
    for (const spot of decided) if (wanted.has(spot)) found.push(spot);
    return decided;
  };
  const remoteness = (spot: number): number =>
    near === null ? 0 : COST_OF_A_CELL * distance(sheet, spot, near);

  // Each rule looks again only at the numbers whose neighbours have changed since it last did.
  const rules = [fromOneNumber, fromPatterns].map((draw) => ({
    draw,
    waiting: new Set(sheet.clues()),
  }));
  while (found.length < (near === null ? 1 : wanted.size)) {
    const rule = rules.find(({ waiting }) => waiting.size > 0);
    if (rule === undefined) break;
    const clues = [...rule.waiting].filter((clue) => sheet.isClue(clue));
    rule.waiting.clear();
    for (const spot of write(clues.flatMap((clue) => rule.draw(sheet, clue)))) {
      for (const step of sheet.around) {
        if (sheet.isClue(spot + step)) for (const { waiting } of rules) waiting.add(spot + step);
      }
    }
  }
  if (found.length === 0) write(fromSeveral(sheet, wanted, remoteness));
  if (found.length === 0) write([fromCount(sheet, solved, (spot) => wanted.has(spot))]);

  const effort = (spot: number): number => notebook.costOf(spot) + remoteness(spot);
  const spot = found.reduce((best, other) => (effort(other) < effort(best) ? other : best));
  return { spot, chain: notebook.chainTo(spot) };
}

function fromSeveral(
  sheet: Sheet,
  wanted: ReadonlySet<number>,
  remoteness: (spot: number) => number,
): Inference[] {
  const budget = { left: CENSUS_WORK / 2 };
  const candidates = linkedClues(sheet, sheet.clues()).flatMap((group) => {
    const { safe, mines } = provedBy(sheet, group, budget);
    const proved = { safe, mines };
    return [...safe, ...mines]
      .filter((spot) => wanted.has(spot))
      .map((spot) => ({ spot, group, proved }));
  });
  return candidates
    .sort((a, b) => remoteness(a.spot) - remoteness(b.spot))
    .slice(0, MOST_TRIMMED)
    .map(({ spot, group, proved }) => {
      const needed = trim(sheet, group, spot, budget);
      // Should the work run out here, the spot itself is still proved.
      const { safe, mines } = provedBy(sheet, needed, budget);
      const own = proved.safe.includes(spot) ? safe : mines;
      if (!own.includes(spot)) own.push(spot);
      return infer(sheet, "several", needed, { safe, mines });
    });
}
