/** A tile as it is written: "R5", "Y13", "B1", "K7" (black), or "F" for a false joker. */
export type Tile = string;

/** A colour and number as one index: 13 times the colour's place, plus the number less one. */
export type Face = number;

export const COLOURS = ["R", "Y", "B", "K"] as const;

export type Colour = (typeof COLOURS)[number];

/** As they may be typed. */
export const COLOUR_NAMES: Readonly<Record<Colour, string>> = {
  R: "red",
  Y: "yellow",
  B: "blue",
  K: "black",
};

export const FALSE_JOKER: Tile = "F";

/** The tiles that a player holds between turns. */
export const RACK_SIZE = 14;

/** One of each numbered tile, in the order of their faces. @internal */
export const NUMBERED: readonly Tile[] = COLOURS.flatMap((colour) =>
  Array.from({ length: 13 }, (_, below) => `${colour}${below + 1}`),
);

/** One of each tile. The box holds two of each. */
export const TILES: readonly Tile[] = [...NUMBERED, FALSE_JOKER];

const PLACES: ReadonlyMap<Tile, number> = new Map(TILES.map((tile, place) => [tile, place]));

/** Null for a false joker. */
export function colourOf(tile: Tile): Colour | null {
  return COLOURS.find((colour) => colour === tile[0]) ?? null;
}

/** Null for a false joker. */
export function numberOf(tile: Tile): number | null {
  return tile === FALSE_JOKER ? null : Number(tile.slice(1));
}

/** The wild tile: the indicator's colour, one higher. */
export function okeyOf(indicator: Tile): Tile {
  const face = placeOf(indicator);
  return tileAt(face % 13 === 12 ? face - 12 : face + 1);
}

/** The face that a tile plays as. A false joker plays as the okey's. @internal */
export function faceOf(tile: Tile, okey: Tile): Face {
  return placeOf(tile === FALSE_JOKER ? okey : tile);
}

/** The tile that plays as a face without being wild. @internal */
export function tileFor(face: Face, okey: Tile): Tile {
  return tileAt(face) === okey ? FALSE_JOKER : tileAt(face);
}

/** The numbered tile that shows a face. @internal */
export function tileAt(face: Face): Tile {
  const tile = NUMBERED[face];
  if (tile === undefined) throw new RangeError(`There is no face ${face}`);
  return tile;
}

/** By colour and then number, with false jokers last. */
export function sortTiles(tiles: readonly Tile[]): Tile[] {
  return tiles.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** The tiles less one copy of each that is named. @internal */
export function without<Item extends Tile | Face = Tile>(
  tiles: readonly Item[],
  ...removed: readonly NoInfer<Item>[]
): Item[] {
  const left = [...tiles];
  for (const tile of removed) {
    const at = left.lastIndexOf(tile);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

function placeOf(tile: Tile): number {
  const place = PLACES.get(tile);
  if (place === undefined) throw new RangeError(`There is no tile ${tile}`);
  return place;
}
