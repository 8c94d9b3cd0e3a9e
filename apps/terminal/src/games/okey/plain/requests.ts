import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { parseTile, type Tile } from "@pegbox/core/okey";
import { m, t } from "@pegbox/messages/okey-lines";
import { type TypedWords, verbFirst } from "../../../frame/plain/typedWords.ts";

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
  log: ["m", "moves"],
  hint: ["h", "!"],
  ready: ["r"],
  yes: ["y"],
  no: ["n"],
  rules: [],
  help: ["?"],
  quit: ["q", "exit"],
} satisfies Record<string, string[]>;

type Word = keyof typeof WORDS;

const TURKISH: TypedWords = {
  draw: "çek, taş çek, ortadan çek, pas",
  take: "al, taş al, taşı al, yerden al",
  discard: "at, taş at",
  finish: "bit, bitir",
  show: "göster, gösterge",
  sort: "diz, per, per diz, seri diz",
  pairs: "çift, çift diz",
  rack: "ıstaka, masa",
  piles: "atılanlar",
  score: "puan, puanlar, yazboz",
  log: "döküm",
  ready: "hazır, hazırım",
};

export interface Request {
  readonly word: Word;
  readonly tile: Tile | null;
}

export const HELP: readonly string[] = [
  t.helpDraw(),
  t.helpTake(),
  t.helpDiscard(),
  t.helpFinish(),
  t.helpShow(),
  t.helpSort(),
  t.helpRead(),
  t.helpLog(),
  t.helpHint(),
  t.helpRules(),
  t.helpQuit(),
];

export function readRequest(line: string): Result<Request> {
  const [first = "", ...others] = tidy(verbFirst(line, TURKISH)).split(/[\s,:]+/);
  const rest = others.join(" ").trim();
  const words = Object.entries(WORDS) as [Word, string[]][];
  const word = words.find(([name, short]) => name === first || short.includes(first))?.[0];
  // "r 5" and "y 5" are tiles, though "r" and "y" are words too.
  const bare = parseTile(line);
  if (bare.ok) return ok({ word: "discard", tile: bare.value });
  if (word === undefined || (/^\d/.test(rest) && first.length === 1 && word !== "discard")) {
    return /\d/.test(line) ? bare : refuse("unknown-word", m.unknownWord({ line: quote(line) }));
  }
  if (word !== "discard" && (word !== "finish" || rest === "")) {
    const tile = word === "take" ? parseTile(rest) : null;
    return ok({ word, tile: tile?.ok ? tile.value : null });
  }
  const tile = parseTile(rest);
  return tile.ok ? ok({ word, tile: tile.value }) : tile;
}
