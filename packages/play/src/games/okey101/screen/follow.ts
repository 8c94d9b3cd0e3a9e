import type { Seat } from "@pegbox/core";
import type { LastTurn, Okey101, Turn, View } from "@pegbox/core/okey101";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { SortOrder } from "../../okey/groups.ts";
import { pileChanges, withMoves, withTiles } from "../../okey/tileScreen/follow.ts";
import { withRack } from "../../okey/tileScreen/uiState.ts";
import { isOwn } from "../../okey/words.ts";
import { draftedTurn } from "./draft.ts";
import { bestGroups, sortRack } from "./sorting.ts";
import type { Logged, UiState } from "./uiState.ts";

type Snapshot = MatchSnapshot<Okey101>;

/** The viewer has the tile that their turn begins with. */
export function isDiscardDue({ viewer, turn, step }: View, { took }: Turn): boolean {
  return viewer === turn && (step === "discard" || took !== null);
}

export function orderOf({ orders }: UiState, { seat }: Turn): SortOrder {
  return orders[seat] ?? "melds";
}

/** The UI state once the viewer's rack holds what the view and the draft say. */
export function uiStateFor(uiState: UiState, snapshot: Snapshot, columns: number): UiState {
  const { view } = snapshot;
  const turn = draftedTurn(view, uiState.drafts.at(-1));
  const next = withTiles(uiState, snapshot, columns, {
    tiles: turn.rack,
    sort: (dealt) =>
      sortRack(dealt, bestGroups(turn, orderOf(uiState, turn), isDiscardDue(view, turn))),
  });
  return next === uiState ? next : { ...next, placing: null };
}

/** The UI state after one move or several, before its rack is restocked. */
export function uiStateAfterMoves(uiState: UiState, before: Snapshot, after: Snapshot): UiState {
  const latest = movesBetween(before, after);
  const [first] = uiState.drafts;
  const { viewer } = before;
  // A turn that ran out of time was not the draft, whose tiles go back where they lay.
  const lapsed = first !== undefined && uiState.sent === null && viewer !== "spectator";
  const racks = lapsed ? withRack(uiState.racks, viewer, first.before) : uiState.racks;
  const orders = after.view.hand === before.view.hand ? uiState.orders : {};
  const cleared = { ...uiState, racks, orders, drafts: [], placing: null };
  return withMoves<UiState>(cleared, before, after, { latest, log: [...uiState.log, ...latest] });
}

/** The view's last move, as the log keeps it. */
export function loggedIn(snapshot: Snapshot, { last, drawn }: View): Logged[] {
  if (last?.type !== "draw") return last === null ? [] : [last];
  return [{ type: "draw", seat: last.seat, tile: isOwn(snapshot, last.seat) ? drawn : null }];
}

/** A view tells only the last move, so any turns before it are worked out from the table. */
function movesBetween(before: Snapshot, after: Snapshot): Logged[] {
  const { view, moves, players } = after;
  const last = loggedIn(after, view);
  if (moves - before.moves === 1 || view.hand !== before.view.hand) return last;
  const missed = players.flatMap((_, step) => {
    const seat = (before.view.turn + step) % players.length;
    const told = view.last?.type === "turn" && view.last.seat === seat;
    return told ? [] : turnBetween(before.view, view, seat);
  });
  return [...missed, ...last];
}

/** All but its additions, which the table does not credit to anyone. */
function turnBetween(before: View, after: View, seat: Seat): LastTurn[] {
  const { took, threw } = pileChanges(before, after, seat);
  const discard = threw.at(-1);
  if (discard === undefined) return [];
  const laid = after.melds.slice(before.melds.length).filter(({ owner }) => owner === seat);
  const [fine] = after.fines[seat]?.slice(before.fines[seat]?.length) ?? [];
  return [
    {
      type: "turn",
      seat,
      took: took.at(-1) ?? null,
      steps: laid.map(({ tiles }) => ({ type: "lay", tiles })),
      opening: before.openings[seat] ? null : (after.openings[seat] ?? null),
      discard,
      fine: fine?.tile === discard ? fine.reason : null,
      endedHand: false,
    },
  ];
}
