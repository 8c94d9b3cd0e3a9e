// Ways in which the rest of a hand might go, the same for every move that is compared in them.
import { createRandom, type Random } from "@pegbox/core";
import type { Face } from "@pegbox/core/okey";
import { FACES } from "@pegbox/core/okey101/solver";

export interface Future {
  /** The tiles that would come, in order. */
  readonly draws: readonly Face[];
  /** Each is a fraction, which a chance is held against. */
  readonly lasts: number;
  readonly offer: number;
  readonly pairs: number;
  /** By face: whether the table grows a place for it. */
  readonly place: readonly number[];
}

/** Where a future's draws lie in the deck. No two gaps are alike, so no two futures share two tiles. */
const STEPS: readonly number[] = [0, 1, 4, 10, 12, 17];

/** The luck that does not depend on the position, made on first use. */
const luck: Omit<Future, "draws" | "lasts">[] = [];
let fortune: Random | undefined;

/**
 * The unseen tiles are dealt out whole before any is used again, and lengths of hand are evenly
 * spread, so a few dozen futures are enough. The seed is fixed, so
 * that a position always gets the same advice.
 */
export function futuresOf(unseen: readonly number[], count: number): Future[] {
  const pool = unseen.flatMap((copies, face) => Array<Face>(Math.max(0, copies)).fill(face));
  const random = createRandom("futures");
  const steps = STEPS.filter((step) => step < pool.length);
  const futures: Future[] = [];
  let deck: Face[] = [];
  for (let index = 0; index < count; index++) {
    const from = index % pool.length;
    if (from === 0) deck = random.shuffled(pool);
    const draws = steps.map((step) => deck[(from + step) % deck.length]!);
    futures.push({ draws, lasts: (index + 0.5) / count, ...luckAt(index) });
  }
  return futures;
}

function luckAt(index: number): (typeof luck)[number] {
  fortune ??= createRandom("luck");
  const { fraction } = fortune;
  while (luck.length <= index) {
    const place = Array.from({ length: FACES }, fraction);
    luck.push({ offer: fraction(), pairs: fraction(), place });
  }
  return luck[index]!;
}
