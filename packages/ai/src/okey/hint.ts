import { listed, ok, plural, type Result, refuse } from "@pegbox/core";
import {
  checkRack,
  distanceOf,
  helpfulTiles,
  type Move,
  okeyOf,
  RACK_SIZE,
  type Tile,
  type View,
  without,
} from "@pegbox/core/okey";
import { forcedMove } from "./bot.ts";
import { hardMove } from "./hard.ts";
import { type Position, positionOf } from "./position.ts";

export interface HintRequest {
  readonly indicator: Tile;
  /** 14 to choose between drawing and taking, or 15 to choose a discard. */
  readonly tiles: readonly Tile[];
  readonly offered?: Tile | undefined;
  /** The other discards on the table, oldest first. */
  readonly seen?: readonly Tile[] | undefined;
}

export interface Hint {
  /** What the hard bot would do. */
  readonly move: Move;
  /** Of the rack that the move leaves, before any draw. */
  readonly distance: number;
  /** The tiles that would then lower the distance, and may still turn up. */
  readonly helpful: readonly Tile[];
  /** The advice and its grounds, in sentences. */
  readonly reason: string;
}

/** For the seat to move. */
export function hintFromView(view: View): Hint {
  const position = positionOf(view);
  return explain(position, forcedMove(view) ?? hardMove(position));
}

/** Refuses tiles that no deal could give. */
export function hintFor({ indicator, tiles, offered, seen = [] }: HintRequest): Result<Hint> {
  const elsewhere = offered === undefined ? seen : [...seen, offered];
  const rack = checkRack(tiles, indicator, undefined, elsewhere);
  if (!rack.ok) return rack;
  if (offered !== undefined && tiles.length > RACK_SIZE) {
    return refuse("wrong-step", "A tile can be offered only to a rack of 14, and this one has 15.");
  }
  const position = { indicator, rack: tiles, offered: offered ?? null, seen };
  return ok(explain(position, hardMove(position)));
}

function explain(position: Position, move: Move): Hint {
  const { indicator, rack, offered } = position;
  const kept = keptAfter(position, move);
  const seen = without([...position.seen, ...rack, ...(offered ? [offered] : [])], ...kept);
  const distance = distanceOf(kept, indicator);
  const helpful = helpfulTiles(kept, indicator, seen);
  const sentences = [advice(position, move, distance)];
  if (distance > 0 && move.type !== "show" && position.table?.stock !== 0) {
    const okey = okeyOf(indicator);
    const names = [...without(helpful, okey), ...(helpful.includes(okey) ? ["the okey"] : [])];
    const verb = distance === 1 ? "win" : "help";
    sentences.push(
      names.length === 0
        ? `No tile that is left would ${verb} at once.`
        : `What would ${verb}: ${listed(names, "or")}.`,
    );
  }
  return { move, distance, helpful, reason: sentences.join(" ") };
}

/** The 14 tiles that the move leads to. */
function keptAfter(position: Position, move: Move): readonly Tile[] {
  const { rack, offered } = position;
  if ("tile" in move) return without(rack, move.tile);
  const full = move.type === "take" && offered !== null ? [...rack, offered] : rack;
  if (full.length === RACK_SIZE) return full;
  const next = { ...position, rack: full, offered: null };
  return keptAfter(next, hardMove(next));
}

function advice({ indicator, rack, offered, table }: Position, move: Move, left: number): string {
  const away = `${plural(left, "tile")} from a win`;
  const before = distanceOf(rack, indicator);
  switch (move.type) {
    case "show":
      return `Show ${indicator}, the indicator's twin: the others lose a point.`;
    case "finish":
      return `Finish by putting ${move.tile} in the middle: the other 14 tiles are a win.`;
    case "discard":
      if (before === 0) return `Discard ${move.tile} and play on: a bigger win is likely.`;
      return left > before
        ? `Discard ${move.tile}. That leaves you ${away}, a step back, but with better chances.`
        : `Discard ${move.tile}. That leaves you ${away}.`;
    case "take":
      if (left === 0) return `Take ${offered}: it lets you finish.`;
      return left < before
        ? `Take ${offered}: it brings you to ${away}.`
        : `Take ${offered}: you are then ${away}, with better chances than a draw gives.`;
    case "draw":
      if (table?.stock === 0) return `Pass: the stock is empty, and ${offered} does not win.`;
      return offered === null
        ? `Draw from the stock. You are ${away}.`
        : `Draw from the stock: it promises more than ${offered}. You are ${away}.`;
  }
}
