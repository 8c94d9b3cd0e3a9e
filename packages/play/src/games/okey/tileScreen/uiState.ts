import type { Seat } from "@pegbox/core";
import type { Remark } from "../../../frame/action.ts";
import type { Intent, Rack } from "../rack.ts";

export type Panel = "piles" | "scores" | "log";

/** A discard that waits for the player to say that they mean it. */
export interface Doubt {
  readonly slot: number;
  readonly question: string;
}

export type Racks = Readonly<Record<Seat, Rack>>;

/** A move that has been made here and has yet to show in the snapshot. */
interface Sent<Move> extends Intent {
  readonly move: Move;
}

/** What belongs to the screen and not to the game, in any game of tiles. */
export interface TileUiState<Move = unknown, Logged = unknown> {
  /** Those of the people at this screen, in the hand on the table. */
  readonly racks: Racks;
  /** The same as they last lay on rows of another length, unless rearranged since. */
  readonly otherRacks: Racks;
  readonly cursor: number;
  /** The player has put the cursor on a tile, which then counts for more than the one advised. */
  readonly pointed: boolean;
  /** The slot of the tile that has been picked up. */
  readonly held: number | null;
  /** As much of a tile's name as has been typed. */
  readonly typed: string;
  /** Whether the player has put the rack in any order yet, which the guide waits for. */
  readonly sorted: boolean;
  /** Among people who share the screen, the one who has said that the others are not looking. */
  readonly ready: Seat | null;
  /** How many hands' results have been read. */
  readonly read: number;
  /** The moves of this hand, oldest first. Only a lone player's own draws name their tile. */
  readonly log: readonly Logged[];
  /** The moves that brought the snapshot on show. */
  readonly latest: readonly Logged[];
  readonly sent: Sent<Move> | null;
  readonly panel: Panel | null;
  readonly doubt: Doubt | null;
  readonly remark: Remark | null;
}

export function withRack(racks: Racks, seat: Seat, rack: Rack | undefined): Racks {
  const { [seat]: _, ...others } = racks;
  return rack === undefined ? others : { ...others, [seat]: rack };
}
