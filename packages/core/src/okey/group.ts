import { type Face, faceOf, okeyOf, type Tile, tileAt } from "./tile.ts";

/** A complete meld or pair. */
export interface Group {
  readonly kind: "run" | "set" | "pair";
  readonly tiles: readonly Tile[];
  /** What each tile stands for: itself, unless it is an okey or a false joker. */
  readonly faces: readonly Tile[];
}

/** A tile's face, or null for an okey. */
type Slot = Face | null;

/** The place in a run of the 1 that follows 13. */
const HIGH_ONE = 14;

/** The meld that these tiles make in this order, if any. A run may read up or down. */
export function meldOf(tiles: readonly Tile[], indicator: Tile): Group | null {
  return runOf(tiles, indicator, HIGH_ONE) ?? setOf(tiles, indicator);
}

/** The run that these tiles make in this order, if it ends by `highest`. */
export function runOf(tiles: readonly Tile[], indicator: Tile, highest: number): Group | null {
  if (tiles.length < 3) return null;
  const slots = slotsOf(tiles, okeyOf(indicator));
  const faces = runFaces(slots, highest) ?? runFaces(slots.toReversed(), highest)?.reverse();
  return faces ? { kind: "run", tiles, faces: faces.map(tileAt) } : null;
}

export function setOf(tiles: readonly Tile[], indicator: Tile): Group | null {
  const faces = tiles.length >= 3 && setFaces(slotsOf(tiles, okeyOf(indicator)));
  return faces ? { kind: "set", tiles, faces: faces.map(tileAt) } : null;
}

/** The pair that these tiles make, if any. */
export function pairOf(tiles: readonly Tile[], indicator: Tile): Group | null {
  if (tiles.length !== 2) return null;
  const okey = okeyOf(indicator);
  const [face = faceOf(okey, okey), other = face] = slotsOf(tiles, okey).filter(isNatural);
  return face === other ? { kind: "pair", tiles, faces: [face, face].map(tileAt) } : null;
}

function slotsOf(tiles: readonly Tile[], okey: Tile): Slot[] {
  return tiles.map((tile) => (tile === okey ? null : faceOf(tile, okey)));
}

function isNatural(slot: Slot): slot is Face {
  return slot !== null;
}

function runFaces(slots: readonly Slot[], highest: number): Face[] | undefined {
  const at = slots.findIndex(isNatural);
  const anchor = slots[at] ?? 0;
  const one = anchor - (anchor % 13);
  // Only wilds before a 1 make it the 1 that follows 13.
  const start = (anchor === one && at > 0 ? 13 : anchor - one) - at;
  if (start < 0 || start + slots.length > highest) return undefined;
  const faces = slots.map((_, step) => one + ((start + step) % 13));
  return slots.every((slot, step) => slot === null || slot === faces[step]) ? faces : undefined;
}

function setFaces(slots: readonly Slot[]): Face[] | undefined {
  const held = slots.filter(isNatural);
  const red = (held[0] ?? 0) % 13;
  const missing = [red, red + 13, red + 26, red + 39].filter((face) => !held.includes(face));
  if (slots.length > 4 || missing.length + held.length !== 4) return undefined;
  return slots.map((slot) => slot ?? missing.shift() ?? red);
}
