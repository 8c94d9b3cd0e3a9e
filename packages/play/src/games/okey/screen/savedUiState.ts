import { type Okey, TILES, type View } from "@pegbox/core/okey";
import * as z from "zod/mini";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { COLUMNS, type Rack } from "../rack.ts";
import type { Racks, UiState } from "./uiState.ts";

const savedRacks = z.record(z.string(), z.array(z.nullable(z.string())));

const savedUiState = z.object({
  format: z.literal([1, 2]),
  hand: z.int(),
  sorted: z.boolean(),
  racks: savedRacks,
  // Format 1 lacks these.
  otherRacks: z.optional(savedRacks),
  read: z.optional(z.int()),
});

type SavedRacks = z.infer<typeof savedRacks>;

export function packUiState({ hand }: View, uiState: UiState): z.infer<typeof savedUiState> {
  const { sorted, racks, otherRacks, read } = uiState;
  return {
    format: 2,
    hand,
    sorted,
    racks: packRacks(racks),
    otherRacks: packRacks(otherRacks),
    read,
  };
}

/** A clear UI state, with any result that was left unread and whichever racks belong to this hand. */
export function unpackUiState({ view, refereed }: MatchSnapshot<Okey>, data: unknown): UiState {
  const found = savedUiState.safeParse(data).data;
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
    sorted: saved?.sorted ?? false,
    ready: null,
    read: Math.min(read, ended),
    log: view.last === null || view.last.endedHand ? [] : [view.last],
    latest: [],
    sent: null,
    panel: null,
    doubt: null,
    misfits: [],
    remark: null,
  };
}

function packRacks(racks: Racks): SavedRacks {
  return Object.fromEntries(
    Object.entries(racks).map(([seat, rack]) => [seat, rack.map((piece) => piece?.tile ?? null)]),
  );
}

function unpackRacks(saved: SavedRacks = {}): Racks {
  return Object.fromEntries(
    Object.entries(saved)
      .filter(([, tiles]) => Object.values(COLUMNS).some((columns) => tiles.length === 2 * columns))
      .map(([seat, tiles]) => [seat, rackOf(tiles)]),
  );
}

/** Ids go by the tile and not its slot, so that they agree on rows of either length. */
function rackOf(tiles: readonly (string | null)[]): Rack {
  return tiles.map((tile, slot) =>
    tile !== null && TILES.includes(tile)
      ? { id: 2 * TILES.indexOf(tile) + Number(tiles.indexOf(tile) < slot), tile }
      : null,
  );
}
