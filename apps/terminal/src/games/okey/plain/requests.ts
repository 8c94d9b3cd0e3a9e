import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { parseTile, type Tile } from "@pegbox/core/okey";

const WORDS = {
  draw: ["d", "pass", "stock"],
  take: ["t"],
  discard: ["x", "throw"],
  finish: ["win"],
  show: ["i"],
  sort: ["s", "melds"],
  pairs: ["p"],
  rack: ["table"],
  piles: ["l", "discards"],
  score: ["c", "scores"],
  hint: ["h"],
  ready: ["r"],
  yes: ["y"],
  no: ["n"],
  rules: [],
  help: ["?"],
  quit: ["q", "exit"],
} satisfies Record<string, string[]>;

type Word = keyof typeof WORDS;

export interface Request {
  readonly word: Word;
  readonly tile: Tile | null;
}

export const HELP: readonly string[] = [
  "draw: take the stock's top tile, or pass if it is empty",
  "take: take the discard on your left",
  "discard R5, or just R5: discard a tile (R red, Y yellow, B blue, K black, F false joker)",
  "finish, or finish R5: put the 15th tile in the middle",
  "show: show the indicator's twin",
  "sort, pairs: list your rack in its best melds, or in pairs",
  "rack, piles, score: read the table, the discards or the score sheet",
  "hint: what a strong player would do, and why",
  "rules: how to play",
  "quit: leave; the match is saved",
];

export function readRequest(line: string): Result<Request> {
  const [first = "", ...others] = tidy(line).split(/[\s,:]+/);
  const rest = others.join(" ").trim();
  const words = Object.entries(WORDS) as [Word, string[]][];
  const word = words.find(([name, short]) => name === first || short.includes(first))?.[0];
  // "r 5" and "y 5" are tiles, though "r" and "y" are words too.
  const bare = parseTile(line);
  if (bare.ok) return ok({ word: "discard", tile: bare.value });
  if (word === undefined || (/^\d/.test(rest) && first.length === 1 && word !== "discard")) {
    return /\d/.test(line)
      ? bare
      : refuse("unknown-word", `${quote(line)} is not a move or a tile. Type help for the list.`);
  }
  if (word !== "discard" && (word !== "finish" || rest === "")) {
    const tile = word === "take" ? parseTile(rest) : null;
    return ok({ word, tile: tile?.ok ? tile.value : null });
  }
  const tile = parseTile(rest);
  return tile.ok ? ok({ word, tile: tile.value }) : tile;
}
