import type { Prospects } from "./prospects.ts";

/** All that a high effort knows of a guess. */
export interface Merits {
  readonly own: {
    /** The logarithms of its score in the ordinary look-ahead, and of its safety. */
    readonly logScore: number;
    readonly logSafety: number;
    /** The part of its risk that tosses would claim anyway. */
    readonly relief: number;
    /** How many of its unknown neighbours touch a number. */
    readonly contact: number;
    /** The mean risk of the next two moves. */
    readonly laterRisk: number;
  };
  /** The mean prospects after the guess, and two moves later. */
  readonly soon: Prospects;
  readonly later: Prospects;
}

/** What one more of each adds to the chance of winning. See docs/minesweeper-solver.md. */
export const MERIT_WEIGHTS: Merits = {
  own: {
    logScore: 0.2789,
    logSafety: 0.1227,
    relief: 0.1191,
    contact: -0.0007,
    laterRisk: -0.1025,
  },
  soon: {
    stuck: -0.0026,
    fewFreed: 0.0032,
    unsettled: -0.0064,
    hemmedIn: 0.0035,
    looming: 0.0001,
    firstRisk: 0.0719,
    secondRisk: -0.0284,
    thirdRisk: -0.0273,
    exposure: -0.0003,
    lone: 0.0002,
    cramped: 0.0001,
    surplus: 0.0057,
    early: -0.028,
    late: -0.0421,
  },
  later: {
    stuck: 0.0143,
    fewFreed: -0.0417,
    unsettled: -0.0048,
    hemmedIn: 0.0018,
    looming: -0.0404,
    firstRisk: -0.0748,
    secondRisk: -0.1091,
    thirdRisk: -0.0171,
    exposure: 0.0001,
    lone: -0.0068,
    cramped: -0.0066,
    surplus: -0.0024,
    early: -0.0762,
    late: -0.0183,
  },
};

/** Every merit, in one fixed order. */
export function listMerits(merits: Merits): number[] {
  return (["own", "soon", "later"] as const).flatMap((group) => {
    const values: Record<string, number> = { ...merits[group] };
    return Object.keys(MERIT_WEIGHTS[group]).map((name) => values[name]!);
  });
}
