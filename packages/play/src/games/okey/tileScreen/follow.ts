// How the racks and the log keep up with the match.
import type { Seat } from "@pegbox/core";
import { seatAfter, type Tile, without } from "@pegbox/core/okey";
import { dealRack, piecesOn, type Rack, refit, restock, slotsFor } from "../rack.ts";
import type { TileSnapshot, TileView } from "../tileGame.ts";
import { GUIDE } from "../tileGame.ts";
import { type Racks, type TileUiState, withRack } from "./uiState.ts";

/** What a game says of the viewer's rack. */
interface Stocking {
  readonly tiles: readonly Tile[];
  /** Puts a new deal in order. */
  sort(dealt: Rack): Rack;
}

/** The UI state once the viewer's rack holds these tiles, on rows of this length. */
export function withTiles<Ui extends TileUiState>(
  uiState: Ui,
  snapshot: TileSnapshot,
  columns: number,
  { tiles, sort }: Stocking,
): Ui {
  const { view } = snapshot;
  const { viewer } = view;
  if (viewer === "spectator") return uiState;
  const old = uiState.racks[viewer];
  const { leaving, landing } = uiState.sent ?? {};
  // The guided hand's first lesson is Sort.
  const deal = (rack: Rack): Rack => (isGuided(snapshot) ? rack : sort(rack));
  const stocked = old ? restock(old, tiles, { leaving, landing }) : deal(dealRack(tiles, columns));
  const fits = stocked.length === slotsFor(columns);
  if (stocked === old && fits) return uiState;

  // Shorter rows close up gaps, so the rack as it lay is kept for when the rows change back.
  const kept = landing === undefined ? uiState.otherRacks[viewer] : undefined;
  const other =
    kept && kept.length !== stocked.length && (fits || kept.length === slotsFor(columns))
      ? restock(kept, tiles, { leaving })
      : undefined;
  const rack = fits ? stocked : (other ?? refit(stocked, columns));
  const thrown = old && fits && piecesOn(rack).length < piecesOn(old).length;
  return {
    ...uiState,
    racks: withRack(uiState.racks, viewer, rack),
    otherRacks: withRack(uiState.otherRacks, viewer, fits ? other : stocked),
    cursor: thrown ? uiState.cursor : restingSlot(rack, view),
    pointed: false,
    held: null,
    typed: "",
    doubt: null,
  };
}

export function isGuided({ help, view }: TileSnapshot): boolean {
  return help.includes(GUIDE) && view.hand === 0;
}

/** The slot of the tile just drawn, or -1. */
export function drawnSlot(rack: Rack, { drawn }: Pick<TileView, "drawn">): number {
  const ids = piecesOn(rack).flatMap(({ id, tile }) => (tile === drawn ? [id] : []));
  return rack.findIndex((piece) => piece?.id === Math.max(...ids));
}

/** Where the cursor goes when the rack has changed under it: the new tile, or else the last. */
export function restingSlot(rack: Rack, view: Pick<TileView, "drawn">): number {
  const drawn = drawnSlot(rack, view);
  return drawn >= 0 ? drawn : Math.max(0, rack.findLastIndex(Boolean));
}

/** The UI state after one move or several, before its rack is restocked. */
export function withMoves<Ui extends TileUiState>(
  uiState: Ui,
  before: TileSnapshot,
  after: TileSnapshot,
  { latest, log }: Pick<Ui, "latest" | "log">,
): Ui {
  const { view } = after;
  const next = { ...uiState, latest, doubt: null, remark: null };
  if (view.results.length !== before.view.results.length) {
    return { ...next, racks: {}, otherRacks: {}, log: [], ready: null, held: null, panel: null };
  }
  const ready = view.turn === uiState.ready ? uiState.ready : null;
  const held = after.here.length > 1 && ready === null ? null : uiState.held;
  return { ...next, racks: handedOver(uiState, before, after), ready, held, log };
}

/** A rack that has been handed over is restocked a round later, too late to tell which twin was thrown. */
function handedOver(
  { racks, sent }: TileUiState,
  { viewer }: TileSnapshot,
  after: TileSnapshot,
): Racks {
  if (viewer === after.viewer || viewer === "spectator") return racks;
  const rack = racks[viewer]?.map((piece) => (piece?.id === sent?.leaving ? null : piece));
  return withRack(racks, viewer, rack);
}

/** The discards that a seat took and threw between two views of one hand. */
export function pileChanges(
  before: TileView,
  after: TileView,
  seat: Seat,
): { took: Tile[]; threw: Tile[] } {
  const thrown = ({ taken, discards }: TileView): Tile[] => [
    ...(taken[seatAfter(seat, taken.length)] ?? []),
    ...(discards[seat] ?? []),
  ];
  return {
    took: without(after.taken[seat] ?? [], ...(before.taken[seat] ?? [])),
    threw: without(thrown(after), ...thrown(before)),
  };
}
