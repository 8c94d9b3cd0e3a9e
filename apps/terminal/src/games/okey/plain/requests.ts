import { ok, type Result } from "@pegbox/core";
import { parseTile, type Tile } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-lines";
import { splitLine, type TileRequest, tileRequest, type Vocabulary } from "./tileWords.ts";

type Word = "finish" | "show";

const VOCABULARY: Vocabulary<Word> = {
  words: { finish: ["win"], show: ["i"] },
  turkish: { finish: "bit, bitir", show: "göster, gösterge" },
};

export interface OwnRequest {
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

export function readRequest(line: string): Result<TileRequest | OwnRequest> {
  const split = splitLine(line, VOCABULARY);
  if (!split.ok) return split;
  const { word, rest } = split.value;
  if (word !== "finish" && word !== "show") return tileRequest(word, rest);
  if (word === "show" || rest === "") return ok({ word, tile: null });
  const tile = parseTile(rest);
  return tile.ok ? ok({ word, tile: tile.value }) : tile;
}
