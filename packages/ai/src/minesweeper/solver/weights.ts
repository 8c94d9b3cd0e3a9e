/** How a guess is judged beyond its chance of surviving two moves. See docs/minesweeper-solver.md. */
export interface Weights {
  /** How much the second safest spot counts in the next risk, since the safest may lead nowhere. */
  readonly secondChoice: number;
  /** Each safe spot that can teach something leaves this share of the next risk still to be run. */
  readonly lingering: number;
  /** Proving a mine is progress too, up to a few. */
  readonly perMine: number;
  /** Breaks ties in favour of a guess that frees a spot. */
  readonly stall: number;
  /** The worth of a spot that turns out to show the same number always. */
  readonly mute: number;
  /** How much of the risk that tosses would claim anyway is forgiven. */
  readonly relief: number;
}

export const WEIGHTS: Weights = {
  secondChoice: 0.2,
  lingering: 0.3,
  perMine: 0.012,
  stall: 0.001,
  mute: 0.8,
  relief: 0.55,
};
