/** What the hard bot believes. Costs are in points of its own score. */
export interface Weights {
  /** How many futures a move is tried in. */
  readonly futures: number;
  /** The chance that a player takes a discard, which leaves the stock as it is. */
  readonly takes: number;
  /** The chance that the discards on offer are worth one more draw, in all. */
  readonly offers: number;
  /** For each turn to come, the chance that the table grows a place for a given tile. */
  readonly grows: number;
  /** For each turn to come, the chance that somebody opens with pairs. */
  readonly pairsOpen: number;
  /** The share of a foreseen win that is believed, since the futures are played with hindsight. */
  readonly wins: number;
  /** The cost of giving the others melds to add to, while they have turns to do it in. */
  readonly showingMelds: number;
  /** The same for pairs, which let all the others lay theirs. */
  readonly showingPairs: number;
  /** The cost of each okey that is laid where another player may swap for it. */
  readonly showingOkey: number;
  /** The cost of a discard, for each point of the melds that the next player may make with it. */
  readonly feeding: number;
  /** The same once the next player has opened. */
  readonly feedingOpened: number;
  /** The cost of a discard that takes an okey from the table. */
  readonly feedingOkey: number;
  /** How likely a player is to hold a tile that goes with one that they threw, beside any other. */
  readonly thrownNear: number;
  /** What a draw costs beyond its futures, which leave out this turn's discard and have hindsight. */
  readonly drawing: number;
  /** Multiplies the chance that another player goes out. */
  readonly caution: number;
}

export const WEIGHTS: Weights = {
  futures: 64,
  takes: 0.15,
  offers: 0.6,
  grows: 0.06,
  pairsOpen: 0.12,
  wins: 0.7,
  showingMelds: 8,
  showingPairs: 8,
  showingOkey: 0,
  feeding: 0.3,
  feedingOpened: 0.03,
  feedingOkey: 15,
  thrownNear: 0.5,
  drawing: 3,
  caution: 1,
};
