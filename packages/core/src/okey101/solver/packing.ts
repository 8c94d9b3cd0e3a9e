/*
 * The lowest tile that is held either goes in one of the placements that it is lowest in, or is left
 * out. Placements span few numbers, so many orders lead to the same tiles, and each is solved once.
 */
import { type Bits, type Holding, placeOf } from "./holding.ts";
import type { Placement } from "./placements.ts";

export interface Choice {
  readonly placement: Placement;
  readonly gain: number;
}

/** More than any rack costs, so that cost only breaks ties of value. */
const VALUE_FIRST = 2048;

const NONE: readonly Choice[] = [];

/**
 * The best placements that share no tile, for any part of a holding. It does not mind two additions
 * wanting one place.
 * @internal
 */
export class Packing {
  readonly holding: Holding;
  /** The tiles that are in any placement. */
  readonly placeable: Bits;
  /** By their lowest tile's place plus one, so that those of okeys alone come first. */
  private readonly choices: (Choice[] | undefined)[];
  private readonly known = new Map<number, number>();

  /** It seeks the most value towards an opening, or the most cost off the rack. */
  constructor(holding: Holding, placements: readonly Placement[], seeks: "value" | "cost") {
    const weight = seeks === "value" ? VALUE_FIRST : 0;
    this.holding = holding;
    this.choices = new Array(holding.faces.length + 1);
    let firsts = 0;
    for (const placement of placements) {
      const { tiles, okeys, value } = placement;
      const choice = { placement, gain: weight * value + holding.costOf(tiles, okeys) };
      const list = this.choices[placeOf(tiles) + 1];
      if (list === undefined) this.choices[placeOf(tiles) + 1] = [choice];
      else list.push(choice);
      firsts |= tiles;
    }
    this.placeable = firsts | ((firsts << 1) & holding.seconds);
  }

  /** Those that the lowest tile held is lowest in, whether or not the rest is held. */
  choicesFor(held: Bits): readonly Choice[] {
    return this.choices[placeOf(held) + 1] ?? NONE;
  }

  gain(tiles: Bits, okeys: number): number {
    const { holding } = this;
    let held = tiles & this.placeable;
    while (held !== 0 && this.choicesFor(held) === NONE) held ^= holding.lowest(held);
    if (held === 0 && okeys === 0) return 0;
    const key = (held << 2) | okeys;
    const known = this.known.get(key);
    if (known !== undefined) return known;
    let best = held === 0 ? 0 : this.gain(held ^ holding.lowest(held), okeys);
    for (const { placement, gain } of this.choicesFor(held)) {
      if (!fits(placement, held, okeys)) continue;
      const rest = this.gain(holding.less(held, placement.tiles), okeys - placement.okeys);
      if (gain + rest > best) best = gain + rest;
    }
    this.known.set(key, best);
    return best;
  }

  /** For a packing that seeks value. */
  value(held: Bits, okeys: number): number {
    return Math.floor(this.gain(held, okeys) / VALUE_FIRST);
  }

  /** The placements that make the gain. */
  best(tiles: Bits, spare: number): Placement[] {
    const found: Placement[] = [];
    let held = tiles & this.placeable;
    let okeys = spare;
    for (let wanted = this.gain(held, okeys); wanted > 0; ) {
      const choice = this.choiceGaining(wanted, held, okeys);
      if (choice === undefined) {
        held ^= this.holding.lowest(held);
        continue;
      }
      found.push(choice.placement);
      held = this.holding.less(held, choice.placement.tiles);
      okeys -= choice.placement.okeys;
      wanted -= choice.gain;
    }
    return found;
  }

  private choiceGaining(wanted: number, held: Bits, okeys: number): Choice | undefined {
    return this.choicesFor(held).find(
      ({ placement, gain }) =>
        fits(placement, held, okeys) &&
        this.gain(this.holding.less(held, placement.tiles), okeys - placement.okeys) ===
          wanted - gain,
    );
  }
}

export function fits(placement: Placement, held: Bits, okeys: number): boolean {
  return (placement.tiles & ~held) === 0 && placement.okeys <= okeys;
}
