import type { HintRequest } from "@pegbox/ai/okey";
import { messageOf, unwrap } from "@pegbox/core";
import { parseTile, parseTiles, type Tile } from "@pegbox/core/okey";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/okey-reports";
import { reject } from "../../../frame/exit.ts";
import { warn } from "../../../frame/output.ts";
import { warnOfBlack } from "../blackLetter.ts";

type Words = string | readonly string[];

/** Tiles as they were typed, on the command line or in a batch. */
export interface TypedRequest {
  readonly indicator: string;
  readonly tiles: Words;
  readonly offered?: string | null | undefined;
  readonly seen?: Words | null | undefined;
}

export function readRequest({ indicator, tiles, offered, seen }: TypedRequest): HintRequest {
  const typed = [indicator, tiles, offered ?? [], seen ?? []].flat().join(", ");
  // Green and yellow may clash across the parts.
  const all = parseTiles(typed);
  if (!all.ok && all.error.code === "ambiguous") unwrap(all);
  warnOfBlack(typed, warn);
  return {
    indicator: readTile(m.badIndicator, indicator),
    tiles: readTiles(tiles),
    offered: typeof offered === "string" ? readTile(m.badOffered, offered) : undefined,
    seen: readTiles(seen ?? []),
  };
}

function readTile(refusal: (params: { why: Message }) => Message, text: string): Tile {
  const tile = parseTile(text);
  return tile.ok ? tile.value : reject(refusal({ why: messageOf(tile.error) }));
}

function readTiles(words: Words): Tile[] {
  return unwrap(parseTiles([words].flat().join(" ")));
}
