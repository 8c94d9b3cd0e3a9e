import { type Reader, readerOf } from "@pegbox/core";
import { type Colour, makeRules, palette, sameBoard } from "@pegbox/core/mastermind";
import { LEVELS } from "@pegbox/core/mastermind/deduction";
import * as z from "zod/mini";
import type { Store } from "../../../frame/store.ts";
import { keyOf, type PuzzleChoice, type Recipe, recipeOf } from "./choice.ts";

const COLLECTION = "mastermind/puzzles";
const FORMAT = 1;

/** The work on a puzzle that is not solved yet. */
export interface Work {
  readonly pegs: readonly (Colour | null)[];
  /** For each place, the colours that the player has crossed out. */
  readonly crossed: readonly string[];
  /** How many steps have been shown. */
  readonly hints: number;
  /** How many wrong answers have been checked. */
  readonly misses: number;
}

interface Saved extends Work {
  readonly recipe: Recipe;
}

const count = z.int().check(z.nonnegative());
const readSaved: Reader<Saved> = readerOf(
  COLLECTION,
  z.object({
    format: z.literal(FORMAT),
    recipe: z.object({
      board: z.object({ pegs: count, colours: count, repeats: z.boolean(), digits: z.boolean() }),
      level: z.enum(LEVELS),
      seed: z.string(),
    }),
    pegs: z.array(z.nullable(z.string())),
    crossed: z.array(z.string()),
    hints: count,
    misses: count,
  }),
);

async function recall(store: Store, key: string): Promise<Saved | null> {
  try {
    const saved = readSaved(JSON.parse((await store.read(COLLECTION, key)) ?? ""));
    if (!saved.ok) return null;
    const { recipe, pegs, crossed } = saved.value;
    const isWhole =
      makeRules(recipe.board).ok &&
      [pegs, crossed].every(({ length }) => length === recipe.board.pegs) &&
      pegs.every((peg) => peg === null || [...palette(recipe.board)].includes(peg));
    return isWhole ? saved.value : null;
  } catch {
    return null;
  }
}

/** The work as it was left, or a clean sheet. */
export async function recallWork(store: Store, choice: PuzzleChoice): Promise<Work> {
  const { board, level, seed } = recipeOf(choice);
  const saved = await recall(store, keyOf(choice));
  const recipe = saved?.recipe;
  if (saved && recipe?.seed === seed && recipe.level === level && sameBoard(recipe.board, board)) {
    return saved;
  }
  const [pegs, crossed] = [Array(board.pegs).fill(null), Array(board.pegs).fill("")];
  return { pegs, crossed, hints: 0, misses: 0 };
}

/** The random puzzle that was left unsolved, if any was. */
export async function recallRandom(store: Store): Promise<PuzzleChoice | null> {
  const saved = await recall(store, keyOf({ type: "random" }));
  return saved && { type: "random", ...saved.recipe };
}

export function saveWork(store: Store, choice: PuzzleChoice, work: Work): Promise<void> {
  const { board, level, seed } = recipeOf(choice);
  const { pegs, colours, repeats, digits } = board;
  const recipe = { board: { pegs, colours, repeats, digits }, level, seed };
  return store.write(
    COLLECTION,
    keyOf(choice),
    JSON.stringify({ format: FORMAT, recipe, ...work }),
  );
}

export function forgetWork(store: Store, choice: PuzzleChoice): Promise<void> {
  return store.remove(COLLECTION, keyOf(choice));
}
