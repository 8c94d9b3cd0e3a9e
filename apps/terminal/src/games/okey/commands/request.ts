import type { HintRequest } from "@pegbox/ai/okey";
import { unwrap } from "@pegbox/core";
import { parseTile, parseTiles, type Tile } from "@pegbox/core/okey";
import { reject } from "../../../frame/exit.ts";

type Words = string | readonly string[];

/** Tiles as they were typed, on the command line or in a batch. */
export interface TypedRequest {
  readonly indicator: string;
  readonly tiles: Words;
  readonly offered?: string | null | undefined;
  readonly seen?: Words | null | undefined;
}

export function readRequest({ indicator, tiles, offered, seen }: TypedRequest): HintRequest {
  return {
    indicator: readTile("The indicator", indicator),
    tiles: readTiles(tiles),
    offered: typeof offered === "string" ? readTile("The offered tile", offered) : undefined,
    seen: readTiles(seen ?? []),
  };
}

function readTile(subject: string, text: string): Tile {
  const tile = parseTile(text);
  return tile.ok ? tile.value : reject(`${subject} cannot be read. ${tile.error.reason}`);
}

function readTiles(words: Words): Tile[] {
  return unwrap(parseTiles([words].flat().join(" ")));
}
