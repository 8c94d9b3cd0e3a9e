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

/** Answers are kept in one table, as a packing's number, a key and a gain. A clash loses the older. */
const SLOT_BITS = 13;
const known = new Int32Array(3 << SLOT_BITS);
let packings = 0;

const NONE: readonly Choice[] = [];

/**
 * The best placements that share no tile, for any part of a holding. It does not mind two additions
 * wanting one place.
 * @internal
 */
export class Packing {
  readonly holding: Holding;
  /** By the okeys to spare, the tiles that are in any placement. */
  readonly placeable: Bits[] = [0, 0, 0];
  /** By `listOf`. */
  private readonly choices: (Choice[] | undefined)[];
  private readonly id: number;

  /** It seeks the most value towards an opening, or the most cost off the rack. */
  constructor(holding: Holding, placements: readonly Placement[], seeks: "value" | "cost") {
    const weight = seeks === "value" ? VALUE_FIRST : 0;
    this.holding = holding;
    this.choices = new Array(3 * (holding.faces.length + 1));
    packings = (packings + 1) | 0;
    this.id = packings;
    for (const placement of placements) {
      const { tiles, okeys, value } = placement;
      const choice = { placement, gain: weight * value + holding.costOf(tiles, okeys) };
      const copies = tiles | ((tiles << 1) & holding.seconds);
      for (let spare = okeys; spare <= holding.okeys; spare++) {
        const list = this.choices[listOf(tiles, spare)];
        if (list === undefined) this.choices[listOf(tiles, spare)] = [choice];
        else list.push(choice);
        this.placeable[spare]! |= copies;
      }
    }
  }

  /** Those that the lowest tile held is lowest in, whether or not the rest is held. */
  choicesFor(held: Bits, okeys: number): readonly Choice[] {
    return this.choices[listOf(held, okeys)] ?? NONE;
  }

  gain(tiles: Bits, okeys: number): number {
    const { holding } = this;
    let held = tiles & this.placeable[okeys]!;
    while (held !== 0 && this.choicesFor(held, okeys) === NONE) held ^= holding.lowest(held);
    if (held === 0 && okeys === 0) return 0;
    const key = (held << 2) | okeys;
    const slot = 3 * (Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS));
    if (known[slot] === this.id && known[slot + 1] === key) return known[slot + 2]!;
    let best = held === 0 ? 0 : this.gain(held ^ holding.lowest(held), okeys);
    for (const { placement, gain } of this.choicesFor(held, okeys)) {
      if (!fits(placement, held, okeys)) continue;
      const rest = this.gain(holding.less(held, placement.tiles), okeys - placement.okeys);
      if (gain + rest > best) best = gain + rest;
    }
    known[slot] = this.id;
    known[slot + 1] = key;
    known[slot + 2] = best;
    return best;
  }

  /** For a packing that seeks value. */
  value(held: Bits, okeys: number): number {
    return Math.floor(this.gain(held, okeys) / VALUE_FIRST);
  }

  /** The placements that make the gain. */
  best(tiles: Bits, spare: number): Placement[] {
    const found: Placement[] = [];
    let held = tiles & this.placeable[spare]!;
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
    return this.choicesFor(held, okeys).find(
      ({ placement, gain }) =>
        fits(placement, held, okeys) &&
        this.gain(this.holding.less(held, placement.tiles), okeys - placement.okeys) ===
          wanted - gain,
    );
  }
}

/** A list for each lowest tile, or none, and each count of okeys to spare. */
function listOf(tiles: Bits, okeys: number): number {
  return 3 * (placeOf(tiles) + 1) + okeys;
}

export function fits(placement: Placement, held: Bits, okeys: number): boolean {
  return (placement.tiles & ~held) === 0 && placement.okeys <= okeys;
}
