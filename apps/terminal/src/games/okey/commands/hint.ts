import { hintFor } from "@pegbox/ai/okey";
import { unwrap } from "@pegbox/core";
import type { Move, Tile } from "@pegbox/core/okey";
import { writtenTiles } from "@pegbox/play/games/okey/spelling";
import { readRequest, type TypedRequest } from "./request.ts";

interface Advice {
  readonly action: Move["type"];
  readonly tile?: Tile;
  readonly distance: number;
  readonly helpful: readonly Tile[];
  readonly reason: string;
}

export function hint(request: TypedRequest): { value: Advice; lines(): string[] } {
  const { move, distance, helpful, reason } = unwrap(hintFor(readRequest(request)));
  const { type: action, ...tile } = move;
  return {
    value: { action, ...tile, distance, helpful, reason },
    lines: () => [writtenTiles(reason)],
  };
}
