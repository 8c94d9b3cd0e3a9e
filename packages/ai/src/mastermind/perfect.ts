// Both sides of the equilibrium, as they are played.
import { type Random, unwrap } from "@pegbox/core";
import {
  type Board,
  type Code,
  codeCount,
  formatFeedback,
  PRESETS,
  type Row,
  type Rules,
  randomCode,
  sameBoard,
} from "@pegbox/core/mastermind";
import type { StrategyNode } from "@pegbox/core/mastermind/solver";
import CLASSIC_BOOK from "./equilibrium/classic.json" with { type: "json" };
import { readTrees } from "./equilibrium/solver/book.ts";
import { patternsOf } from "./equilibrium/solver/patterns.ts";
import { solveEquilibrium } from "./equilibrium/solver/solve.ts";
import { depthOf } from "./equilibrium/solver/trees.ts";
import type { TreeChance } from "./equilibrium/types.ts";

/** Boards this small are solved on the spot, within about half a second. */
const QUICK = { codes: 256, work: 1e8 };

let classicTrees: TreeChance[] | undefined;

/** A code from the setter's side of the equilibrium, or from a likeness where that is not known. */
export function perfectCode(board: Board, random: Random): Code {
  if (!board.repeats) return randomCode(board, random);
  if (isClassic(board) || codeCount(board) <= QUICK.codes) {
    const { setter } = isClassic(board) ? CLASSIC_BOOK : unwrap(solveEquilibrium(board, QUICK));
    const { pattern } = draw(setter, random);
    return random.pick(
      patternsOf(board).flatMap(({ name, codes }) => (name === pattern ? codes : [])),
    );
  }
  for (;;) {
    const code = randomCode(board, random);
    if (new Set(code).size > 1) return code;
  }
}

/**
 * The next guess of the breaker's mix, for rows in the standard spelling. It draws among the trees
 * that would have made these guesses, which comes to the same as drawing one at the start.
 * Undefined on other boards, after a guess that no tree makes, and if the turns might run out.
 */
export function bookGuess(rules: Rules, rows: readonly Row[], random: Random): Code | undefined {
  if (!isClassic(rules)) return undefined;
  classicTrees ??= readTrees(PRESETS.classic, CLASSIC_BOOK);
  if (classicTrees.some(({ tree }) => depthOf(tree) > rules.turns)) return undefined;
  const open = classicTrees.flatMap(({ chance, tree }) => {
    const node = rows.reduce<StrategyNode | undefined>(
      (at, { guess, feedback }) =>
        at?.guess === guess ? at.replies[formatFeedback(feedback)] : undefined,
      tree,
    );
    return node === undefined ? [] : [{ chance, guess: node.guess }];
  });
  return open.length === 0 ? undefined : draw(open, random).guess;
}

function isClassic(board: Board): boolean {
  return sameBoard({ ...board, digits: false }, PRESETS.classic);
}

function draw<Item extends { readonly chance: number }>(
  items: readonly Item[],
  random: Random,
): Item {
  let left = random.fraction() * items.reduce((sum, { chance }) => sum + chance, 0);
  for (const item of items) {
    left -= item.chance;
    if (left < 0) return item;
  }
  // Rounding left a sliver over.
  return draw(items, random);
}
