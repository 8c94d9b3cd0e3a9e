import type { Seat } from "@pegbox/core";
import type { Bot, Tile } from "@pegbox/core/okey";
import type { TileSnapshot } from "../tileGame.ts";
import { isOwn, playerName } from "../words.ts";

export type Side = "near" | "right" | "far" | "left";

export type Corner = "nearRight" | "farRight" | "farLeft" | "nearLeft";

/** A player as the viewer sees them across the table. */
export interface TilePlace {
  readonly seat: Seat;
  readonly side: Side;
  /** Where their discards lie. The viewer throws to the near right, and takes from the near left. */
  readonly corner: Corner;
  readonly name: string;
  /** The seat of the only person at this screen. */
  readonly own: boolean;
  readonly bot: Bot | undefined;
  readonly score: number;
  readonly toMove: boolean;
  readonly dealer: boolean;
  /** Oldest first. */
  readonly pile: readonly Tile[];
  readonly taken: readonly Tile[];
  /** The discard that they took on their latest turn, if they took one. */
  readonly took: Tile | null;
}

const SEATING: Readonly<Record<number, readonly (readonly [Side, Corner])[]>> = {
  2: [
    ["near", "nearRight"],
    ["far", "nearLeft"],
  ],
  3: [
    ["near", "nearRight"],
    ["right", "farRight"],
    ["left", "nearLeft"],
  ],
  4: [
    ["near", "nearRight"],
    ["right", "farRight"],
    ["far", "farLeft"],
    ["left", "nearLeft"],
  ],
};

/** In order of play from the viewer. A spectator stands behind the first seat. */
export function tilePlacesOf(
  snapshot: TileSnapshot,
  tookLast: (seat: Seat) => Tile | null,
): TilePlace[] {
  const { view, viewer, players } = snapshot;
  return (SEATING[players.length] ?? []).map(([side, corner], step) => {
    const seat = ((viewer === "spectator" ? 0 : viewer) + step) % players.length;
    return {
      seat,
      side,
      corner,
      name: playerName(snapshot, seat),
      own: isOwn(snapshot, seat),
      bot: players[seat]?.bot,
      score: view.scores[seat] ?? 0,
      toMove: view.step !== "over" && view.turn === seat,
      dealer: view.dealer === seat,
      pile: view.discards[seat] ?? [],
      taken: view.taken[seat] ?? [],
      took: tookLast(seat),
    };
  });
}
