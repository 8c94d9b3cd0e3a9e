import { ok, type Result, refuse } from "@pegbox/core";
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
import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/okey-hints";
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
  /** The reason as data, for wording somewhere else. */
  readonly message: Message;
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
    return refuse("wrong-step", m.offeredToFull());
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
  let message = adviceFor(position, move, distance);
  if (distance > 0 && move.type !== "show" && position.table?.stock !== 0) {
    const okey = okeyOf(indicator);
    const tiles = [...without(helpful, okey), ...(helpful.includes(okey) ? [m.theOkey()] : [])];
    const params = { advice: message, wins: distance === 1 };
    message = tiles.length === 0 ? m.nothingHelps(params) : m.whatHelps({ ...params, tiles });
  }
  return { move, distance, helpful, reason: say(message), message };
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

function adviceFor(position: Position, move: Move, distance: number): Message {
  const { indicator, rack, offered, table } = position;
  const before = distanceOf(rack, indicator);
  const tile = "tile" in move ? move.tile : (offered ?? "");
  switch (move.type) {
    case "show":
      return m.show({ tile: indicator });
    case "finish":
      return m.finish({ tile });
    case "discard":
      if (before === 0) return m.playOn({ tile });
      return (distance > before ? m.stepBack : m.discard)({ tile, distance });
    case "take":
      if (distance === 0) return m.takeToFinish({ tile });
      return (distance < before ? m.takeCloser : m.takeForChances)({ tile, distance });
    case "draw":
      if (table?.stock === 0) return m.pass({ tile });
      return offered === null ? m.draw({ distance }) : m.drawInstead({ tile, distance });
  }
}
