import { unwrap } from "@pegbox/core";
import { sortTiles } from "@pegbox/core/okey";
import {
  applySteps,
  beginTurn,
  fineFor,
  type Move,
  openedWith,
  type Turn,
  type TurnMove,
  type View,
} from "@pegbox/core/okey101";
import { scoreAfter } from "@pegbox/core/okey101/solver";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/okey101-hints";
import { type Hint, hintFromView } from "./hint.ts";

export interface Review {
  readonly hint: Hint;
  /** The move left the same rack and threw the same tile, in whatever order it was laid. */
  readonly agrees: boolean;
  /** What it cost for certain beside the hint's. One that only differs in its chances has none. */
  readonly fault: Message | null;
}

/** Grades a move that was played from this view. */
export function reviewMove({ view, move }: { readonly view: View; readonly move: Move }): Review {
  const hint = hintFromView(view);
  const agrees = outcomeOf(view, move) === outcomeOf(view, hint.move);
  return { hint, agrees, fault: agrees ? null : faultIn(view, move, hint.move) };
}

function outcomeOf(view: View, move: Move): string {
  if (move.type === "draw") return move.type;
  return [move.take, move.discard, ...sortTiles(turnOf(view, move).rack)].join();
}

function faultIn(view: View, move: Move, advised: Move): Message | null {
  const best = advised.type === "turn" ? { ...advised, turn: turnOf(view, advised) } : null;
  const wins = best?.turn.rack.length === 1;
  if (move.type === "draw") {
    const tile = view.offered ?? "";
    if (wins) return m.missedWinningTile({ tile });
    return best?.turn.opening && view.stock === 1 ? m.missedOpeningTile({ tile }) : null;
  }
  const turn = turnOf(view, move);
  const fine = fineFor(turn, move.discard);
  if (fine && !(best && fineFor(best.turn, best.discard))) {
    return m.needlessFine({ tile: move.discard, reason: fine });
  }
  if (best === null) return null;
  if (wins && turn.rack.length > 1) return m.missedWin();
  // Until the last turn, what is held back can still be laid.
  if (view.stock > 0 && !wins) return null;
  if (openedWith(best.turn) && !openedWith(turn)) return m.missedOpening();
  const points = scoreAfter(turn, move.discard) - scoreAfter(best.turn, best.discard);
  return points > 0 ? m.missedPoints({ points }) : null;
}

function turnOf(view: View, { take, steps }: TurnMove): Turn {
  return unwrap(applySteps(beginTurn(view, take), steps));
}
