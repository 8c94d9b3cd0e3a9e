// What the apps need to draw a rack and work it, whichever game it belongs to.
import { colourOf, FALSE_JOKER, numberOf, type Tile } from "@pegbox/core/okey";
import { columnsOf, type Marked, type Piece } from "./rack.ts";

export interface RackTile extends Piece {
  readonly drawn: boolean;
  readonly misfit: boolean;
  /** The hint or the guide says to part with it. */
  readonly advised: boolean;
  /** The move that parts with it is on its way to the table. */
  readonly leaving: boolean;
  /** The complete group that it lies in. */
  readonly group: Marked | null;
  /** What an okey in a group, or a false joker, plays as. */
  readonly standsFor: Tile | null;
}

export interface RackView {
  readonly rack: readonly (RackTile | null)[];
  readonly cursor: number;
  readonly held: number | null;
  /** As much of a tile's name as has been typed, such as "R1". */
  readonly typed: string;
  /** The wild tile. */
  readonly okey: Tile;
}

export interface RackControls {
  pointAt(slot: number): void;
  /** Picks up the tile in a slot, or puts there the tile that is held. */
  touch(slot: number): void;
}

/** Where an arrow, Home or End takes the cursor. */
export function slotAfter(
  key: string,
  cursor: number,
  rack: readonly unknown[],
): number | undefined {
  const [slots, columns] = [rack.length, columnsOf(rack)];
  const start = cursor - (cursor % columns);
  return new Map([
    ["ArrowLeft", (cursor + slots - 1) % slots],
    ["ArrowRight", (cursor + 1) % slots],
    ["ArrowUp", cursor < columns ? cursor : cursor - columns],
    ["ArrowDown", cursor + columns < slots ? cursor + columns : cursor],
    ["Home", start],
    ["End", start + columns - 1],
  ]).get(key);
}

/**
 * The name once a key is added to it, or null if the key is no part of a name. "R5" and "5R" are
 * both red 5, and J is the false joker, since F finishes.
 */
export function typedAfter(typed: string, key: string): string | null {
  const sign = key.toUpperCase();
  if (sign === "J") return FALSE_JOKER;
  if (/^[RYBK]$/.test(sign)) return /^\d+$/.test(typed) ? typed + sign : sign;
  if (!/^\d$/.test(sign)) return null;
  if (/^[RYBK]?1?$/.test(typed)) return typed + sign;
  // A second thought about the number keeps the colour.
  return (/^[RYBK]/.exec(typed)?.[0] ?? "") + sign;
}

/**
 * The slot of the tile named, or -1 if none is held. Of several, one that lies in no group.
 * Null until the name is more than a colour.
 */
export function typedSlot(typed: string, rack: RackView["rack"]): number | null {
  const [colour, number] = [/[RYBK]/.exec(typed)?.[0], /\d+/.exec(typed)?.[0]];
  if (number === undefined && typed !== FALSE_JOKER) return null;
  const named = (tile: Tile): boolean =>
    number === undefined
      ? tile === FALSE_JOKER
      : numberOf(tile) === Number(number) && (colour === undefined || colourOf(tile) === colour);
  const slots = rack.flatMap((piece, slot) => (piece !== null && named(piece.tile) ? [slot] : []));
  return slots.findLast((slot) => !rack[slot]?.group) ?? slots.at(-1) ?? -1;
}
