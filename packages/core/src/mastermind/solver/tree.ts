import { createRandom } from "../../random.ts";
import { formatFeedback } from "../feedback.ts";
import { type Engine, replyOf } from "./engine.ts";
import type { CodeId, CodeSet } from "./kernel.ts";
import type { Plan, StrategyNode } from "./types.ts";

/** A way to choose a guess, and the way to go on after it if that is another. */
export type Player = (
  set: CodeSet,
  guessesMade: number,
  /** How many codes have their place in the tree already. */
  broken: number,
) => { readonly guess: CodeId; readonly next?: Player | undefined };

export interface TreeOptions {
  /** Hears the share of the codes that have their place in the tree. */
  readonly onProgress?: ((fraction: number) => void) | undefined;
  /** Members of a team each take the branches in an order of their own. */
  readonly member: number;
}

/** Plays a strategy against every code of the set. */
export function growPlan(
  engine: Engine,
  root: CodeSet,
  player: Player,
  options: TreeOptions,
): Plan {
  const { kernel } = engine;
  const labels = replyLabels(engine.board.pegs);
  const arrange = orderOf(options.member);
  const codes = kernel.sizeOf(root);
  const reportEvery = Math.ceil(codes / 500);
  const histogram: number[] = [];
  let broken = 0;

  function countWin(guessesMade: number): void {
    while (histogram.length <= guessesMade) histogram.push(0);
    histogram[guessesMade]!++;
    if (++broken % reportEvery === 0) options.onProgress?.(broken / codes);
  }

  function grow(set: CodeSet, guessesMade: number, play: Player): StrategyNode {
    const size = kernel.sizeOf(set);
    if (size === 1) {
      countWin(guessesMade);
      return { guess: engine.nameOf(kernel.codeAt(set, 0)), replies: {} };
    }
    const top = kernel.heapTop();
    const { guess, next = play } = play(set, guessesMade, broken);
    const parts = engine.parts(set, guess);
    const branches: StrategyNode[] = [];
    for (const part of arrange(parts))
      branches[parts.indexOf(part)] = grow(part, guessesMade + 1, next);

    const replies: Record<string, StrategyNode> = {};
    let unbroken = 0;
    for (let index = 0; index < parts.length; index++) {
      replies[labels[kernel.replyTo(parts[index]!)]!] = branches[index]!;
      unbroken += kernel.sizeOf(parts[index]!);
    }
    if (unbroken < size) countWin(guessesMade);
    kernel.freeFrom(top);
    return { guess: engine.nameOf(guess), replies };
  }

  const tree = grow(root, 0, player);
  const total = histogram.reduce((sum, count, index) => sum + count * (index + 1), 0);
  return { total, worst: histogram.length, histogram, tree };
}

function orderOf(member: number): (parts: CodeSet[]) => CodeSet[] {
  if (member === 0) return (parts) => parts;
  return member === 1 ? (parts) => parts.toReversed() : createRandom(String(member)).shuffled;
}

/** Feedback as it is written, by the kernel's number for it. */
export function replyLabels(pegs: number): string[] {
  const labels: string[] = [];
  for (let black = 0; black <= pegs; black++) {
    for (let white = 0; black + white <= pegs; white++) {
      labels[replyOf({ black, white })] = formatFeedback({ black, white });
    }
  }
  return labels;
}
