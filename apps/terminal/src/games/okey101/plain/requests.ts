import { fold, ok, type Result, refuse } from "@pegbox/core";
import { parseTiles, type Tile } from "@pegbox/core/okey";
import type { Add } from "@pegbox/core/okey101";
import { t as okey } from "@pegbox/messages/okey-lines";
import { m as rules } from "@pegbox/messages/okey-rules";
import { m, t } from "@pegbox/messages/okey101-lines";
import {
  splitLine,
  type TileRequest,
  tileRequest,
  type Vocabulary,
} from "../../okey/plain/tileWords.ts";

const VOCABULARY: Vocabulary<"lay" | "add" | "swap" | "undo" | "follow"> = {
  words: { lay: ["o", "open", "meld"], add: ["a"], swap: [], undo: ["u", "z"], follow: [] },
  turkish: {
    lay: "indir, aç, el aç, per aç",
    add: "işle, ekle",
    swap: "değiştir, değiş",
    undo: "geri al, geri topla, topla",
    follow: "uygula, ipucunu uygula",
  },
};

/** Without groups, it lays those that the rack shows. */
export interface LayRequest {
  readonly word: "lay";
  readonly groups: readonly (readonly Tile[])[];
}

/** Without tiles, an addition adds all that fit. */
export interface FitRequest {
  readonly word: "add" | "swap";
  readonly tiles: readonly Tile[];
  /** The index of the meld, if one was named. */
  readonly meld: number | null;
  readonly end: Add["end"];
}

export type OwnRequest =
  LayRequest | FitRequest | { readonly word: "undo" } | { readonly word: "follow" };

export function isOwn(request: TileRequest | OwnRequest): request is OwnRequest {
  return request.word in VOCABULARY.words;
}

export const HELP: readonly string[] = [
  t.helpDraw(),
  t.helpTake(),
  t.helpLay(),
  t.helpLayGroups(),
  t.helpAdd(),
  t.helpSwap(),
  t.helpUndo(),
  okey.helpDiscard(),
  okey.helpSort(),
  okey.helpRead(),
  okey.helpLog(),
  t.helpHint(),
  okey.helpRules(),
  okey.helpQuit(),
];

const BETWEEN_GROUPS = /[/|+[\]()]|\band\b|\bve\b/;
/** "lay down" and "add all" are what the screens' buttons say. */
const FILLER = /^(down|all|hepsi(ni)?)\b/;
/** As a rack is printed: the "=R5" of "B6=R5". */
const STANDS_FOR = /=(?:\p{L}+ ?)?\d+/gu;
const END = / (low|high|basa|sona)$/;
const MELD_NUMBER = /(?: (?:to|on|in|for))?(?: meld| per)? #?(\d+)\.?(?: pere)?$/;

export function readRequest(line: string): Result<TileRequest | OwnRequest> {
  const split = splitLine(line, VOCABULARY);
  if (!split.ok) return split.error.code === "many-tiles" ? refuse("no-verb", m.noVerb()) : split;
  const { word, rest } = split.value;
  if (word === "lay") return readLay(rest);
  if (word === "add" || word === "swap") return readFit(word, fold(rest));
  return word === "undo" || word === "follow" ? ok({ word }) : tileRequest(word, rest);
}

function readLay(text: string): Result<LayRequest> {
  const groups: Tile[][] = [];
  for (const part of text.replace(FILLER, "").replace(STANDS_FOR, "").split(BETWEEN_GROUPS)) {
    const tiles = parseTiles(part);
    if (!tiles.ok) return tiles;
    if (tiles.value.length > 0) groups.push(tiles.value);
  }
  return ok({ word: "lay", groups });
}

/** Reads "R4", "R4 R5 to 3" or "B6 3 low". The 4 of "red 4" is no meld's number. */
function readFit(word: FitRequest["word"], text: string): Result<FitRequest> {
  const side = END.exec(text)?.[1];
  const end = side === undefined ? undefined : ["low", "basa"].includes(side) ? "low" : "high";
  const named = text.replace(FILLER, "").replace(END, "");
  const whole = parseTiles(named);
  const number = whole.ok ? null : MELD_NUMBER.exec(named);
  const before = number && parseTiles(named.slice(0, number.index));
  const tiles = before?.ok ? before : whole;
  if (!tiles.ok) return tiles;
  if (tiles.value.length === 0 && word === "swap") return refuse("no-tile", rules.noTile());
  return ok({ word, tiles: tiles.value, meld: number && Number(number[1]) - 1, end });
}
