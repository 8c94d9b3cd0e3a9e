export const LEVELS = ["easy", "medium", "hard"] as const;

/** The hardest kind of step: reading one row, comparing two, or supposing a peg. */
export type Level = (typeof LEVELS)[number];
