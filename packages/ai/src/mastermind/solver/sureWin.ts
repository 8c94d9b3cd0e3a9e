// Decides whether a breaker can be sure to find any one of some codes within so many guesses:
// whether some guess leaves only parts that can surely be broken in one guess fewer.
import type { Listing } from "./listing.ts";
import type { Symmetry } from "./symmetry.ts";

/** Trying one spelling of a guess takes about as long as this many scorings. */
const SPELLING_WORK = 6;

interface Trial {
  readonly guess: number;
  /** The sum of the squares of its parts' sizes. Even splits are the likeliest to succeed. */
  readonly unevenness: number;
}

export class SureWin {
  private readonly listing: Listing;
  private readonly sizes: Int32Array;
  /** How many answers do not win. */
  private readonly ways: number;
  private readonly known = new Map<string, boolean>();
  private readonly distinct = new WeakMap<Symmetry, readonly number[]>();
  private workLeft: number;

  /** `listing` holds every guess that the rules allow, and `work` is counted in scorings. */
  constructor(listing: Listing, pegs: number, work: number) {
    this.listing = listing;
    this.sizes = new Int32Array(listing.scorer.replyCount);
    this.ways = ((pegs + 1) * (pegs + 2)) / 2 - 2;
    this.workLeft = work;
  }

  /** Undefined if the work ran out. `symmetry` follows the guesses that left these codes. */
  within(codes: readonly number[], guesses: number, symmetry: Symmetry): boolean | undefined {
    if (codes.length <= guesses) return true;
    if (codes.length > this.capacity(guesses)) return false;
    const key = `${guesses} ${codes.join()}`;
    const answer =
      this.known.get(key) ??
      (guesses === 2 ? this.canTellApart(codes) : this.search(codes, guesses, symmetry));
    if (answer !== undefined) this.known.set(key, answer);
    return answer;
  }

  /** The most codes that so many guesses could ever break. */
  private capacity(guesses: number): number {
    return guesses === 0 ? 0 : 1 + this.ways * this.capacity(guesses - 1);
  }

  private canTellApart(codes: readonly number[]): boolean | undefined {
    if (this.workLeft < 0) return undefined;
    const tellsApart = (guess: number): boolean => this.unevenness(codes, guess, 1) !== undefined;
    return codes.some(tellsApart) || this.listing.indexes.some(tellsApart);
  }

  private search(codes: readonly number[], guesses: number, from: Symmetry): boolean | undefined {
    const { scorer, codes: names } = this.listing;
    const largest = Math.min(this.capacity(guesses - 1), codes.length - 1);
    const trials: Trial[] = [];
    for (const guess of this.distinctGuesses(from)) {
      if (this.workLeft < 0) return undefined;
      const unevenness = this.unevenness(codes, guess, largest);
      if (unevenness !== undefined) trials.push({ guess, unevenness });
    }
    for (const { guess } of trials.sort((a, b) => a.unevenness - b.unevenness)) {
      this.workLeft -= 10 * codes.length;
      const parts = [...scorer.split(codes, guess).values()].sort((a, b) => b.length - a.length);
      const symmetry = guesses > 3 ? from.after(names[guess]!) : from;
      let answer: boolean | undefined = true;
      for (const part of parts) answer &&= this.within(part, guesses - 1, symmetry);
      if (answer !== false) return answer;
    }
    return false;
  }

  /** Undefined as soon as a part has more than `largest` codes. */
  private unevenness(codes: readonly number[], guess: number, largest: number): number | undefined {
    const { sizes } = this;
    const { scorer } = this.listing;
    sizes.fill(0);
    let squares = 0;
    for (let at = 0; at < codes.length; at++) {
      const size = ++sizes[scorer.reply(codes[at]!, guess)]!;
      if (size > largest) {
        this.workLeft -= at + 4;
        return undefined;
      }
      squares += 2 * size - 1;
    }
    this.workLeft -= codes.length + 4;
    return squares;
  }

  private distinctGuesses(symmetry: Symmetry): readonly number[] {
    let guesses = this.distinct.get(symmetry);
    if (guesses === undefined) {
      const { codes, indexes } = this.listing;
      const ranks = new Set<number>();
      guesses = indexes.filter(
        (guess) => ranks.size < ranks.add(symmetry.rank(codes[guess]!)).size,
      );
      this.workLeft -= codes.length * (symmetry.size + 1) * SPELLING_WORK;
      this.distinct.set(symmetry, guesses);
    }
    return guesses;
  }
}
