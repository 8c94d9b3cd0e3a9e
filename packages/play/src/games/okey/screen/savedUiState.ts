import { type LastMove, type Okey, TILES } from "@pegbox/core/okey";
import * as z from "zod/mini";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { columnsOf, type Rack, slotsFor } from "../rack.ts";
import type { Racks, UiState } from "./uiState.ts";

const savedRacks = z.record(z.string(), z.array(z.nullable(z.string())));

const savedUiState = z.object({
  format: z.literal([1, 2, 3]),
  hand: z.int(),
  sorted: z.boolean(),
  racks: savedRacks,
  // Format 1 lacks these.
  otherRacks: z.optional(savedRacks),
  read: z.optional(z.int()),
  // Format 2 lacks these: the hand's log, and how many moves the match had when it was written.
  log: z.optional(
    z.array(
      z.tuple([z.int(), z.enum(["draw", "take", "discard", "show"]), z.nullable(z.enum(TILES))]),
    ),
  ),
  moves: z.optional(z.int()),
});

type Saved = z.infer<typeof savedUiState>;
type SavedRacks = z.infer<typeof savedRacks>;

export function packUiState({ view, moves }: MatchSnapshot<Okey>, uiState: UiState): Saved {
  const { sorted, racks, otherRacks, read, log } = uiState;
  return {
    format: 3,
    hand: view.hand,
    sorted,
    racks: packRacks(racks),
    otherRacks: packRacks(otherRacks),
    read,
    log: log.flatMap(({ seat, type, tile }) => (type === "finish" ? [] : [[seat, type, tile]])),
    moves,
  };
}

/** A clear UI state, with any result that was left unread and whichever racks belong to this hand. */
export function unpackUiState(snapshot: MatchSnapshot<Okey>, data: unknown): UiState {
  const { view, refereed } = snapshot;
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
    typed: "",
    sorted: saved?.sorted ?? false,
    ready: null,
    read: Math.min(read, ended),
    log: unpackLog(snapshot, saved),
    latest: [],
    sent: null,
    panel: null,
    doubt: null,
    misfits: [],
    remark: null,
  };
}

/** Of moves that were made while the screen was closed, only the last is known. */
function unpackLog({ view, moves }: MatchSnapshot<Okey>, saved: Saved | undefined): LastMove[] {
  if (view.last === null || view.last.endedHand) return [];
  const savedAt = saved?.moves ?? Number.POSITIVE_INFINITY;
  if (saved?.log === undefined || savedAt > moves) return [view.last];
  const log = saved.log.map(([seat, type, tile]) => ({ seat, type, tile, endedHand: false }));
  return savedAt === moves ? log : [...log, view.last];
}

function packRacks(racks: Racks): SavedRacks {
  return Object.fromEntries(
    Object.entries(racks).map(([seat, rack]) => [seat, rack.map((piece) => piece?.tile ?? null)]),
  );
}

function unpackRacks(saved: SavedRacks = {}): Racks {
  return Object.fromEntries(
    Object.entries(saved)
      .filter(([, tiles]) => tiles.length === slotsFor(columnsOf(tiles)))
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
