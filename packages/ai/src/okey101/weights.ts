/** What the hard bot believes. Costs are in points of its own score. */
export interface Weights {
  /** How many futures a move is tried in, by the okeys held. Each makes a future much more work. */
  readonly futures: readonly number[];
  /** The chance that a player takes a discard, which leaves the stock as it is. */
  readonly takes: number;
  /** The chance that the discards on offer are worth one more draw, in all. */
  readonly offers: number;
  /** The chance that a future which ends just short of an opening gets there by some other discard. */
  readonly nearly: number;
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
  /** The cost of a discard with which the next player opens in their last turn. */
  readonly feeding: number;
  /** The cost of a discard that the next player takes after opening. */
  readonly feedingOpened: number;
  /** The cost of a discard that takes an okey from the table. */
  readonly feedingOkey: number;
  /** How likely a player is to hold a tile that goes with one that they threw, beside any other. */
  readonly thrownNear: number;
  /** What a draw costs beyond its futures, which leave out this turn's discard and have hindsight. */
  readonly drawing: number;
}

export const WEIGHTS: Weights = {
  futures: [240, 80, 24],
  takes: 0.15,
  offers: 0.6,
  nearly: 0.25,
  grows: 0.06,
  pairsOpen: 0.12,
  wins: 0.7,
  showingMelds: 22,
  showingPairs: 12,
  showingOkey: 3,
  feeding: 52,
  feedingOpened: 7,
  feedingOkey: 15,
  thrownNear: 0.5,
  drawing: 8,
};
