import type { LastMove, Okey } from "@pegbox/core/okey";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { sortRack } from "../groups.ts";
import { pileChanges, withMoves, withTiles } from "../tileScreen/follow.ts";
import { isOwn } from "../words.ts";
import type { UiState } from "./uiState.ts";

/** The UI state once the viewer's rack holds what the view says, on rows of this length. */
export function uiStateFor(
  uiState: UiState,
  snapshot: MatchSnapshot<Okey>,
  columns: number,
): UiState {
  const { rack, indicator } = snapshot.view;
  const next = withTiles(uiState, snapshot, columns, {
    tiles: rack,
    sort: (dealt) => sortRack(dealt, indicator, "melds"),
  });
  return next === uiState ? next : { ...next, misfits: [] };
}

/** The UI state after one move or several, before its rack is restocked. */
export function uiStateAfterMoves(
  uiState: UiState,
  before: MatchSnapshot<Okey>,
  after: MatchSnapshot<Okey>,
): UiState {
  const latest = movesBetween(before, after);
  const logged = latest.map((move) =>
    move.type === "draw" && isOwn(after, move.seat) ? { ...move, tile: after.view.drawn } : move,
  );
  return withMoves(uiState, before, after, { latest, log: [...uiState.log, ...logged] });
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
    const { took, threw } = pileChanges(before.view, view, seat);
    const showed = view.shownBy === seat && before.view.shownBy !== seat ? [view.indicator] : [];
    for (const [type, tiles] of [
      ["show", showed],
      ["take", took],
      ["discard", threw],
    ] as const) {
      found.push(...tiles.map((tile) => ({ seat, type, tile, endedHand: false })));
    }
  }
  return last.type === "draw" || last.type === "finish" ? [...found, last] : found;
}
