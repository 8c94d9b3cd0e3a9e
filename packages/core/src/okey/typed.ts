// Tiles as people and other programs write them.
import type { Message } from "@pegbox/messages";
import { m as rules } from "@pegbox/messages/okey-rules";
import { m } from "@pegbox/messages/okey-typed";
import { inDigits } from "../numberWords.ts";
import { type Result, refuse } from "../result.ts";
import { fold, quote, unbracket } from "../text.ts";
import { COLOUR_WORDS, LONGEST_TEXT, onlyTile, scanTiles } from "./notation.ts";
import type { Colour, Tile } from "./tile.ts";

/** Many sets have green in place of yellow. */
const GREEN = ["g", "green", "yesil"];
const OTHER_WORDS = /^(f|false|fake|sahte|joker|okey)/;
/** As line mode prints it. */
const RACK_LABEL = /^(rack|[iı]staka\p{L}*) *:/u;

/** Reads "R5 k7", "[red 5, black 7]", "5 red", "kırmızı beş" or "G7". */
export function parseTiles(text: string): Result<Tile[]> {
  const colours = new Map<string, Colour>(COLOUR_WORDS);
  for (const word of GREEN) colours.set(word, "Y");
  if (text.length > LONGEST_TEXT) return scanTiles(text, colours);
  const typed = inDigits(unbracket(text).replace(RACK_LABEL, ""));
  const tiles = scanTiles(typed, colours);
  if (!tiles.ok) return blame(typed, colours) ?? tiles;
  const [green] = /(?<!\p{L})(g|green|ye[sş][iı]l)(?!\p{L})[ -]*\d*/u.exec(typed) ?? [];
  const words = fold(typed).split(/\P{L}+/u);
  if (green === undefined || !words.some((word) => COLOUR_WORDS.get(word) === "Y")) return tiles;
  return refuse("ambiguous", m.greenAndYellow({ text: quote(green.trim().toUpperCase()) }));
}

/** As `parseTiles`, for exactly one tile. */
export function parseTile(text: string): Result<Tile> {
  return onlyTile(parseTiles(text));
}

/** For a reader of Turkish, in which K begins the word for red. */
export function noteOnTiles(text: string): Message | null {
  const [, after, before] = /(?<!\p{L})k[\s-]*(\d+)|(\d+)[\s-]*k(?!\p{L})/u.exec(fold(text)) ?? [];
  const number = after ?? before;
  return number === undefined ? null : m.blackLetter({ number: Number(number) });
}

/** A better reason than the first item that is no tile, if there is one. */
function blame(typed: string, colours: ReadonlyMap<string, Colour>): Result<never> | undefined {
  const [initial] = /(?<!\p{L})s[\s-]*\d+/u.exec(typed) ?? [];
  if (initial) return refuse("ambiguous", m.blackOrYellow({ text: quote(initial.toUpperCase()) }));
  for (const [, colour = "", next = ""] of typed.matchAll(
    /(\p{L}+) +(?=(\p{L}+)(?! *\d|\p{L}))/gu,
  )) {
    if (colours.has(fold(colour)) && !colours.has(fold(next)) && !OTHER_WORDS.test(next)) {
      return refuse("unknown-tile", rules.unknownNumber({ text: quote(`${colour} ${next}`) }));
    }
  }
  return undefined;
}
