// What the table tells: the tiles that are unseen, how long the hand may last, and what a discard gives away.
import { type Face, faceOf, seatAfter, TILES, type Tile } from "@pegbox/core/okey";
import { PLAYERS, swapped, type Turn, type View } from "@pegbox/core/okey101";
import { FACES, numberAt } from "@pegbox/core/okey101/solver";
import type { Weights } from "./weights.ts";

/** The chance that a player who has opened goes out in their next turn, by the tiles that they hold. */
const GOES_OUT: readonly number[] = [0, 0.4, 0.2, 0.11, 0.05, 0.025, 0.012, 0.005];
const GOES_OUT_UNOPENED = 0.005;

/** The chance that a later round ends the hand, where the racks cannot yet be counted. */
const GOES_OUT_LATER = 0.05;

/** More turns than these are too rare to matter. */
const MOST_TURNS = 6;

/** Stands for an okey among faces. */
export const WILD: Face = FACES;

/** By face, with the okeys last, how many copies are in the stock or on the others' racks. */
export function unseenIn(view: View): number[] {
  const { indicator, okey, rack, discards, melds } = view;
  const unseen = TILES.map(() => 2);
  for (const tiles of [[indicator], rack, ...discards, ...melds.map((meld) => meld.tiles)]) {
    for (const tile of tiles) {
      const face = wildOrFace(tile, okey);
      unseen[face] = (unseen[face] ?? 0) - 1;
    }
  }
  return unseen;
}

export function wildOrFace(tile: Tile, okey: Tile): Face {
  return tile === okey ? WILD : faceOf(tile, okey);
}

/** The chances of at least one more turn, at least two and so on, after a turn that leaves this stock. */
export function turnsAhead(view: View, stock: number, weights: Weights): number[] {
  const chances: number[] = [];
  let byStock = Array.from({ length: stock + 1 }, (_, left) => Number(left === stock && left > 0));
  let goesOn = nobodyGoesOut(view);
  for (let turn = 1; chances.length < MOST_TURNS; turn++) {
    if (turn % PLAYERS === 0) {
      chances.push(goesOn * byStock.reduce((sum, chance) => sum + chance));
      goesOn *= 1 - GOES_OUT_LATER;
    }
    byStock = byStock.map((chance, left, before) =>
      left === 0 ? 0 : weights.takes * chance + (1 - weights.takes) * (before[left + 1] ?? 0),
    );
  }
  return chances;
}

function nobodyGoesOut({ held, openings, turn }: View): number {
  return held.reduce((chance, tiles, seat) => {
    const out = openings[seat] ? (GOES_OUT[tiles] ?? 0) : GOES_OUT_UNOPENED;
    return seat === turn ? chance : chance * (1 - out);
  }, 1);
}

/**
 * What each discard is likely to cost, by helping the next player. The chances that it is taken
 * follow a regression on hands between medium bots.
 */
export function feedingCosts(
  view: View,
  unseen: readonly number[],
  weights: Weights,
): (turn: Turn, tile: Tile) => number {
  const { okey, indicator } = view;
  const next = seatAfter(view.turn, PLAYERS);
  const opened = view.openings[next]?.kind;
  const share = (view.held[next] ?? 0) / unseen.reduce((sum, copies) => sum + copies);
  const thrown = (view.discards[next] ?? []).map((tile) => faceOf(tile, okey));

  function holds(face: Face): number {
    const chance = 1 - (1 - share) ** (unseen[face] ?? 0);
    if (thrown.includes(face)) return chance * weights.thrownNear ** 2;
    return thrown.some((other) => couldMeld(face, other)) ? chance * weights.thrownNear : chance;
  }

  return (turn, tile) => {
    const face = faceOf(tile, okey);
    if (turn.melds.some((meld) => swapped(meld, tile, indicator))) return weights.feedingOkey;
    const inMeld = partnersOf(face).reduce((sum, [a, b]) => sum + holds(a) * holds(b), 0);
    const inPair = holds(face);
    const number = numberAt(face);
    if (opened === "pairs") return weights.feedingOpened * 1.2 * inPair;
    if (opened === "melds") return weights.feedingOpened * (inMeld + 0.9 * inPair);
    // The higher the tile, the likelier that its meld reaches the opening.
    const opens = 0.02 + 0.006 * number + 0.016 * (number - 1) * inMeld + 0.09 * inPair;
    // With turns to come, the player would mostly have opened anyway.
    return (weights.feeding * opens) / Math.ceil(view.stock / PLAYERS);
  };
}

/** The pairs of faces that make a meld of three with this one. */
function partnersOf(face: Face): [Face, Face][] {
  const number = numberAt(face);
  const [a = 0, b = 0, c = 0] = [13, 26, 39].map((step) => (face + step) % FACES);
  const found: [Face, Face][] = [
    [a, b],
    [a, c],
    [b, c],
  ];
  if (number > 2) found.push([face - 2, face - 1]);
  if (number > 1 && number < 13) found.push([face - 1, face + 1]);
  if (number < 12) found.push([face + 1, face + 2]);
  return found;
}

/** Whether one meld of three could hold both. */
export function couldMeld(face: Face, other: Face): boolean {
  const apart = numberAt(face) - numberAt(other);
  return face !== other && (apart === 0 || (face - other === apart && Math.abs(apart) <= 2));
}
