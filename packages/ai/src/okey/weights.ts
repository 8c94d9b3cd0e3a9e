/** What a tile adds to the logarithm of another's chance, by how the two are related. */
export type Pull = readonly [twin: number, adjacent: number, oneApart: number, sameNumber: number];

/**
 * The tiles that say something of others. "Gone" are the indicator and the discards, and a "heap"
 * is the same where nothing is known of who threw them.
 */
type Known = "rack" | "gone" | "heap";
export type SupplyClue = Known | "thrownBefore" | "takenBefore" | "takenElsewhere";
export type DemandClue = Known | "thrownNext" | "takenNext" | "passedOver";

export interface Reading<Clue extends string> {
  readonly pulls: Readonly<Record<Clue, Pull>>;
  /** From 1 to 13. The ends of a colour make fewer runs. */
  readonly byNumber: readonly number[];
}

export interface RouteWeights {
  /** The supply at which a wait is half as strong as a sure thing. */
  readonly patience: number;
  /** The share of a rack's growth that is left for a second spare slot. */
  readonly secondSpare: number;
  /** The usual supply for a fragment that is not yet begun. */
  readonly thirdTile: number;
  /** What a route to seven pairs weighs beside one to melds. */
  readonly pairs: number;
}

export type ChanceWeights = Readonly<
  Record<"base" | "routes" | "near" | "heaviest" | "width" | "okey" | "late", number>
>;

/** All that is fitted in the hard bot. See docs/okey-solver.md. */
export interface Weights {
  /** How likely a tile is to come. Nobody throws an okey away, so that comes less often. */
  readonly supply: Reading<SupplyClue> & { readonly okey: number };
  /** The log-odds that the next player takes a tile. */
  readonly demand: Reading<DemandClue> & { readonly base: number };
  readonly routes: RouteWeights;
  /** The log-odds of winning the hand, for distances 1, 2, 3, and 4 or more. */
  readonly chance: readonly ChanceWeights[];
}

export const WEIGHTS: Weights = {
  supply: {
    pulls: {
      rack: [0, 0.07, 0.04, 0.05],
      gone: [-0.07, 0.11, 0.06, 0.05],
      heap: [-0.06, 0.08, 0.03, 0.03],
      thrownBefore: [0.05, -0.1, -0.09, -0.07],
      takenBefore: [0.24, -0.2, -0.13, -0.08],
      takenElsewhere: [0, -0.12, -0.09, -0.07],
    },
    byNumber: [0.07, 0.1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.03, 0.09],
    okey: 0.45,
  },
  demand: {
    pulls: {
      rack: [0.14, -0.29, -0.14, -0.18],
      gone: [0.24, -0.34, -0.2, -0.28],
      heap: [-0.13, -0.39, -0.23, -0.27],
      thrownNext: [-1.61, -0.22, -0.11, 0],
      takenNext: [-1.13, 0.54, 0.32, -0.24],
      passedOver: [-1.15, 0, 0, 0],
    },
    byNumber: [-0.22, -0.28, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.3],
    base: -0.87,
  },
  routes: { patience: 60, secondSpare: 0.7, thirdTile: 5, pairs: 0.35 },
  chance: [
    { base: -0.4, routes: 0.28, near: -0.2, heaviest: 0.02, width: 0.85, okey: 0.05, late: -2.18 },
    { base: 0.96, routes: 0.35, near: -0.13, heaviest: 0.1, width: 0.25, okey: 0.09, late: -3.02 },
    { base: 1.19, routes: 0.38, near: -0.1, heaviest: 0.03, width: 0.1, okey: 0.1, late: -3.57 },
    { base: 1.24, routes: 0.32, near: -0.06, heaviest: 0, width: 0.01, okey: 0.13, late: -4.09 },
  ],
};
