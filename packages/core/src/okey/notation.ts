import { m, t } from "@pegbox/messages/okey-rules";
import { ok, type Refused, type Result, refuse } from "../result.ts";
import { fold, quote, tidy } from "../text.ts";
import {
  COLOUR_NAMES,
  COLOURS,
  type Colour,
  colourOf,
  FALSE_JOKER,
  numberOf,
  type Tile,
} from "./tile.ts";

/** All 106 tiles with their colours in full take about half of this. */
export const LONGEST_TEXT = 2000;

const TURKISH = { R: "kirmizi", Y: "sari", B: "mavi", K: "siyah" };

/** Without accents. */
export const COLOUR_WORDS: ReadonlyMap<string, Colour> = new Map(
  COLOURS.flatMap((colour) =>
    [colour.toLowerCase(), COLOUR_NAMES[colour], TURKISH[colour]].map((word) => [word, colour]),
  ),
);

const FALSE_JOKER_WORDS = /(?:false|fake|sahte)(?:[\s_-]*(?:joker|okey))?/g;

/** A word and a number in either order, a lone F, or else whatever stands there. */
const ITEM = /f(?![\p{L}\d])|(\p{L}+)[\s,;-]*(\d+)|(\d+)[\s-]*(\p{L}+)|[^\s,;-]+/gu;

/** Reads "R5 k7", "red 5, black7", "r5-r6-f" or "5 red". */
export function scanTiles(text: string, colours: ReadonlyMap<string, Colour>): Result<Tile[]> {
  if (text.length > LONGEST_TEXT) {
    return refuse("too-long", m.tooLong({ most: LONGEST_TEXT }));
  }
  const tiles: Tile[] = [];
  for (const found of tidy(text).replace(FALSE_JOKER_WORDS, " f ").matchAll(ITEM)) {
    const [item] = found;
    const colour = colours.get(fold(found[1] ?? found[4] ?? ""));
    const number = Number(found[2] ?? found[3]);
    if (item === "f") tiles.push(FALSE_JOKER);
    else if (colour !== undefined && number >= 1 && number <= 13) tiles.push(`${colour}${number}`);
    else return unknownTile(item, colour !== undefined);
  }
  return ok(tiles);
}

/** Reads a move's tile. Records and tables hold moves, so new notations go in `parseTile`. */
export function parseMoveTile(text: string): Result<Tile> {
  return onlyTile(scanTiles(text, COLOUR_WORDS));
}

export function onlyTile(tiles: Result<Tile[]>): Result<Tile> {
  if (!tiles.ok) return tiles;
  const [tile, another] = tiles.value;
  if (tile === undefined) return refuse("no-tile", m.noTile());
  return another === undefined
    ? ok(tile)
    : refuse("many-tiles", m.manyTiles({ count: tiles.value.length }));
}

/** Such as "R5 K7 F". */
export function formatTiles(tiles: readonly Tile[]): string {
  return tiles.join(" ");
}

/** For speech and sentences: "red 5" or "false joker". */
export function nameOf(tile: Tile): string {
  const colour = colourOf(tile);
  const number = numberOf(tile);
  return colour === null || number === null ? t.falseJoker() : t.tile({ colour, number });
}

function unknownTile(item: string, hasColour: boolean): Refused {
  let why = hasColour ? m.unknownNumber : m.unknownColour;
  if (/^(j|joker|okey|wild)$/.test(item)) why = m.unknownJoker;
  return refuse("unknown-tile", why({ text: quote(item.toUpperCase()) }));
}
