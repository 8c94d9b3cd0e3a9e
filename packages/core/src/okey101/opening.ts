import { OPENING, type Rules } from "./rules.ts";

/** All of one kind that a player laid in the turn in which they opened. */
export interface Opening {
  readonly kind: "melds" | "pairs";
  /** The melds' points, or how many pairs. */
  readonly value: number;
}

/** The least value that opens now, of each kind. */
export type Needed = Readonly<Record<Opening["kind"], number>>;

export function neededAfter(openings: readonly (Opening | null)[], rules: Rules): Needed {
  if (!rules.rising) return OPENING;
  const needed: Record<Opening["kind"], number> = { ...OPENING };
  for (const opening of openings) {
    if (opening) needed[opening.kind] = Math.max(needed[opening.kind], opening.value + 1);
  }
  return needed;
}
