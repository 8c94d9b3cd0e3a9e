// The words that line mode reads in any game of tiles.
import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { parseTile, type Tile } from "@pegbox/core/okey";
import { m } from "@pegbox/messages/okey-lines";
import { type TypedWords, verbFirst } from "../../../frame/plain/typedWords.ts";

/** Each word, and its other spellings. */
const WORDS = {
  draw: ["d", "pass", "stock"],
  take: ["t"],
  discard: ["x", "throw"],
  sort: ["s", "melds"],
  pairs: ["p"],
  rack: ["table"],
  piles: ["l", "discards"],
  score: ["c", "scores"],
  log: ["m", "moves"],
  hint: ["h", "!"],
  ready: ["r"],
  yes: ["y"],
  no: ["n"],
  rules: [],
  help: ["?"],
  quit: ["q", "exit"],
} satisfies Record<string, string[]>;

type TileWord = keyof typeof WORDS;

const TURKISH: TypedWords = {
  draw: "çek, taş çek, ortadan çek, pas",
  take: "al, taş al, taşı al, yerden al",
  discard: "at, taş at",
  sort: "diz, per, per diz, seri diz",
  pairs: "çift, çift diz",
  rack: "ıstaka, masa",
  piles: "atılanlar",
  score: "puan, puanlar, yazboz",
  log: "döküm",
  ready: "hazır, hazırım",
};

/** A game's own words. */
export interface Vocabulary<Word extends string> {
  readonly words: Readonly<Record<Word, readonly string[]>>;
  readonly turkish: TypedWords;
}

/** A line's verb, and what goes with it. A tile by itself is a discard. */
export function splitLine<Word extends string>(
  line: string,
  own: Vocabulary<Word>,
): Result<{ word: Word | TileWord; rest: string }> {
  const english = tidy(verbFirst(line, { ...TURKISH, ...own.turkish }));
  const [first = "", ...others] = english.split(/[\s,:]+/);
  const rest = others.join(" ").trim();
  const words = Object.entries({ ...WORDS, ...own.words }) as [Word | TileWord, string[]][];
  const word = words.find(([name, short]) => name === first || short.includes(first))?.[0];
  // "r 5" and "y 5" are tiles, though "r" and "y" are words too.
  const bare = parseTile(line);
  if (bare.ok) return ok({ word: "discard", rest: bare.value });
  if (word === undefined || (/^\d/.test(rest) && first.length === 1 && word !== "discard")) {
    return /\d/.test(line) ? bare : refuse("unknown-word", m.unknownWord({ line: quote(line) }));
  }
  return ok({ word, rest });
}

export interface TileRequest {
  readonly word: TileWord;
  readonly tile: Tile | null;
}

/** A discard must name its tile, and a take may. */
export function tileRequest(word: TileWord, rest: string): Result<TileRequest> {
  const tile = parseTile(rest);
  if (word === "discard") return tile.ok ? ok({ word, tile: tile.value }) : tile;
  return ok({ word, tile: word === "take" && tile.ok ? tile.value : null });
}
