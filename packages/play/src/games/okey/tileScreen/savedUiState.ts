import { TILES } from "@pegbox/core/okey";
import * as z from "zod/mini";
import { columnsOf, type Rack, slotsFor } from "../rack.ts";
import type { TileSnapshot } from "../tileGame.ts";
import type { Racks, TileUiState } from "./uiState.ts";

export const savedRack = z.array(z.nullable(z.string()));
export const savedRacks = z.record(z.string(), savedRack);

type SavedRack = z.infer<typeof savedRack>;
type SavedRacks = z.infer<typeof savedRacks>;

/** The part of a saved UI state that every game of tiles has. */
interface Saved {
  readonly hand: number;
  readonly sorted: boolean;
  readonly racks: SavedRacks;
  readonly otherRacks?: SavedRacks | undefined;
  readonly read?: number | undefined;
}

export function packTileUiState({ view }: TileSnapshot, uiState: TileUiState): Required<Saved> {
  const { sorted, racks, otherRacks, read } = uiState;
  return {
    hand: view.hand,
    sorted,
    racks: packRacks(racks),
    otherRacks: packRacks(otherRacks),
    read,
  };
}

/** A clear UI state, with any result that was left unread and whichever racks belong to this hand. */
export function unpackTileUiState(
  { view, refereed }: TileSnapshot,
  found: Saved | undefined,
): TileUiState<never, never> {
  const saved = found?.hand === view.hand ? found : undefined;
  const ended = view.results.length;
  // A table does not wait, so only its latest result is worth going back to.
  const read = Math.max(0, found?.read ?? ended, refereed ? ended - 1 : 0);
  return {
    racks: unpackRacks(saved?.racks),
    otherRacks: unpackRacks(saved?.otherRacks),
    cursor: 0,
    pointed: false,
    held: null,
    typed: "",
    sorted: saved?.sorted ?? false,
    ready: null,
    read: Math.min(read, ended),
    log: [],
    latest: [],
    sent: null,
    panel: null,
    doubt: null,
    remark: null,
  };
}

export function packRack(rack: Rack): (string | null)[] {
  return rack.map((piece) => piece?.tile ?? null);
}

/** Ids go by the tile and not its slot, so that they agree on rows of either length. */
export function unpackRack(tiles: SavedRack): Rack | null {
  if (tiles.length !== slotsFor(columnsOf(tiles))) return null;
  return tiles.map((tile, slot) =>
    tile !== null && TILES.includes(tile)
      ? { id: 2 * TILES.indexOf(tile) + Number(tiles.indexOf(tile) < slot), tile }
      : null,
  );
}

function packRacks(racks: Racks): SavedRacks {
  return Object.fromEntries(Object.entries(racks).map(([seat, rack]) => [seat, packRack(rack)]));
}

function unpackRacks(saved: SavedRacks = {}): Racks {
  return Object.fromEntries(
    Object.entries(saved).flatMap(([seat, tiles]) => {
      const rack = unpackRack(tiles);
      return rack === null ? [] : [[seat, rack]];
    }),
  );
}
