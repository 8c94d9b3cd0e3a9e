import type { Seat } from "@pegbox/core";
import { type LastMove, type Okey, seatAfter, type View, without } from "@pegbox/core/okey";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { sortRack } from "../groups.ts";
import { GUIDE } from "../guide.ts";
import { dealRack, piecesOn, type Rack, refit, restock, slotsFor } from "../rack.ts";
import { isOwn } from "../words.ts";
import type { Racks, UiState } from "./uiState.ts";

/** The UI state once the viewer's rack holds what the view says, on rows of this length. */
export function uiStateFor(
  uiState: UiState,
  snapshot: MatchSnapshot<Okey>,
  columns: number,
): UiState {
  const { view } = snapshot;
  const { viewer } = view;
  if (viewer === "spectator") return uiState;
  const old = uiState.racks[viewer];
  const { leaving, landing } = uiState.sent ?? {};
  const stocked = old
    ? restock(old, view.rack, { leaving, landing })
    : firstRack(snapshot, columns);
  const fits = stocked.length === slotsFor(columns);
  if (stocked === old && fits) return uiState;

  // Shorter rows close up gaps, so the rack as it lay is kept for when the rows change back.
  const kept = landing === undefined ? uiState.otherRacks[viewer] : undefined;
  const other =
    kept && kept.length !== stocked.length && (fits || kept.length === slotsFor(columns))
      ? restock(kept, view.rack, { leaving })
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
    misfits: [],
  };
}

/** Sorted, but for the guided hand, whose first lesson is Sort. */
function firstRack({ view, help }: MatchSnapshot<Okey>, columns: number): Rack {
  const dealt = dealRack(view.rack, columns);
  return help.includes(GUIDE) && view.hand === 0 ? dealt : sortRack(dealt, view.indicator, "melds");
}

export function withRack(racks: Racks, seat: Seat, rack: Rack | undefined): Racks {
  const { [seat]: _, ...others } = racks;
  return rack === undefined ? others : { ...others, [seat]: rack };
}

/** The slot of the tile just drawn, or -1. */
export function drawnSlot(rack: Rack, { drawn }: View): number {
  const ids = piecesOn(rack).flatMap(({ id, tile }) => (tile === drawn ? [id] : []));
  return rack.findIndex((piece) => piece?.id === Math.max(...ids));
}

/** Where the cursor goes when the rack has changed under it: the new tile, or else the last. */
export function restingSlot(rack: Rack, view: View): number {
  const drawn = drawnSlot(rack, view);
  return drawn >= 0 ? drawn : Math.max(0, rack.findLastIndex(Boolean));
}

/** The UI state after one move or several, before its rack is restocked. */
export function uiStateAfterMoves(
  uiState: UiState,
  before: MatchSnapshot<Okey>,
  after: MatchSnapshot<Okey>,
): UiState {
  const { view } = after;
  const latest = movesBetween(before, after);
  const next = { ...uiState, latest, doubt: null, remark: null };
  if (view.results.length !== before.view.results.length) {
    return {
      ...next,
      racks: {},
      otherRacks: {},
      log: [],
      ready: null,
      held: null,
      panel: null,
      misfits: [],
    };
  }
  const ready = view.turn === uiState.ready ? uiState.ready : null;
  const held = after.here.length > 1 && ready === null ? null : uiState.held;
  const logged = latest.map((move) =>
    move.type === "draw" && isOwn(after, move.seat) ? { ...move, tile: view.drawn } : move,
  );
  return { ...next, ready, held, log: [...uiState.log, ...logged] };
}

/** A view tells only the last move, so any before it are worked out from the piles. */
function movesBetween(
  before: MatchSnapshot<Okey>,
  { view, moves }: MatchSnapshot<Okey>,
): LastMove[] {
  const { last, rules } = view;
  if (last === null) return [];
  if (moves - before.moves === 1 || view.hand !== before.view.hand) return [last];
  const found: LastMove[] = [];
  for (let step = 0; step < rules.players; step++) {
    const seat = (before.view.turn + step) % rules.players;
    const took = (of: View): string[] => [...(of.taken[seat] ?? [])];
    const threw = (of: View): string[] => [
      ...(of.taken[seatAfter(seat, rules.players)] ?? []),
      ...(of.discards[seat] ?? []),
    ];
    const showed = (of: View): string[] => (of.shownBy === seat ? [of.indicator] : []);
    for (const [type, tilesOf] of [
      ["show", showed],
      ["take", took],
      ["discard", threw],
    ] as const) {
      const tiles = without(tilesOf(view), ...tilesOf(before.view));
      found.push(...tiles.map((tile) => ({ seat, type, tile, endedHand: false })));
    }
  }
  return last.type === "draw" || last.type === "finish" ? [...found, last] : found;
}
