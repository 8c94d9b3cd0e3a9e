import type { Seat } from "@pegbox/core";
import { type LastMove, TILES, type Tile, type View } from "@pegbox/core/okey";
import * as z from "zod/mini";
import type { Message } from "../../action.ts";
import { COLUMNS, type Rack } from "../rack.ts";

export type Panel = "piles" | "scores";

/** A discard that waits for the player to say that they mean it. */
export interface Doubt {
  readonly slot: number;
  readonly question: string;
}

/** What belongs to the screen and not to the game. */
export interface Desk {
  /** Those of the people at this screen, in the hand on the table. */
  readonly racks: Readonly<Record<Seat, Rack>>;
  readonly cursor: number;
  /** The slot of the tile that has been picked up. */
  readonly held: number | null;
  /** Whether the player has put the rack in any order yet, which the guide waits for. */
  readonly sorted: boolean;
  /** Among people who share the screen, the one who has said that the others are not looking. */
  readonly ready: Seat | null;
  /** How many hands' results have been read. */
  readonly read: number;
  /** The latest moves of this hand, oldest first. */
  readonly log: readonly LastMove[];
  /** The moves that brought the scene on show. */
  readonly latest: readonly LastMove[];
  readonly panel: Panel | null;
  readonly doubt: Doubt | null;
  /** The ids of the tiles that kept a finish from being a win. */
  readonly misfits: readonly number[];
  readonly message: Message | null;
}

const DESK_FORMAT = 1;

const savedDesk = z.object({
  format: z.literal(DESK_FORMAT),
  hand: z.int(),
  sorted: z.boolean(),
  racks: z.record(z.string(), z.array(z.nullable(z.string()))),
});

export function packDesk({ hand }: View, { racks, sorted }: Desk): z.infer<typeof savedDesk> {
  const tilesOf = (rack: Rack): (Tile | null)[] => rack.map((piece) => piece?.tile ?? null);
  return {
    format: DESK_FORMAT,
    hand,
    sorted,
    racks: Object.fromEntries(Object.entries(racks).map(([seat, rack]) => [seat, tilesOf(rack)])),
  };
}

/** A clear desk, with whichever saved racks belong to this hand. */
export function unpackDesk(view: View, data: unknown): Desk {
  const found = savedDesk.safeParse(data).data;
  const saved = found?.hand === view.hand ? found : undefined;
  const racks = Object.entries(saved?.racks ?? {})
    .filter(([, tiles]) => Object.values(COLUMNS).some((columns) => tiles.length === 2 * columns))
    .map(([seat, tiles]) => [
      seat,
      tiles.map((tile, id) => (tile !== null && TILES.includes(tile) ? { id, tile } : null)),
    ]);
  return {
    racks: Object.fromEntries(racks),
    cursor: 0,
    held: null,
    sorted: saved?.sorted ?? false,
    ready: null,
    read: view.results.length,
    log: view.last === null || view.last.endedHand ? [] : [view.last],
    latest: [],
    panel: null,
    doubt: null,
    misfits: [],
    message: null,
  };
}
