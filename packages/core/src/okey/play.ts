import { m } from "@pegbox/messages/okey-rules";
import type { Seat } from "../game.ts";
import { ok, type Result, refuse } from "../result.ts";
import { afterDiscard, afterDraw, afterTake, rackOf } from "./deal.ts";
import { type Hand, isFirstMove, mayTake, mustFinish, offeredIn, stepOf } from "./hand.ts";
import type { Move } from "./move.ts";
import { parseMoveTile } from "./notation.ts";
import { MOST_IDLE_TURNS } from "./rules.ts";
import { chargeOthers, SHOW_POINTS, winOf } from "./score.ts";
import { misfits } from "./solver/arrange.ts";
import { endHand, type State } from "./state.ts";
import { type Tile, without } from "./tile.ts";

export function play(state: State, seat: Seat, move: Move): Result<State> {
  const { hand } = state;
  if (state.over) return refuse("over", m.over());
  if (seat !== hand.turn) return refuse("not-your-turn", m.notYourTurn());
  if (move.type === "show") return show(state);
  if (move.type === "draw" || move.type === "take") {
    if (stepOf(hand) !== "draw") return refuse("wrong-step", m.discardFirst());
    return move.type === "draw" ? ok(draw(state)) : take(state);
  }
  if (stepOf(hand) !== "discard") {
    return refuse("wrong-step", m.drawFirst());
  }
  const tile = parseMoveTile(move.tile);
  if (!tile.ok) return tile;
  if (!rackOf(hand).includes(tile.value)) {
    return refuse("not-held", m.notHeld({ tile: tile.value }));
  }
  return move.type === "discard" ? discard(state, tile.value) : finish(state, tile.value);
}

function show(state: State): Result<State> {
  const { hand } = state;
  if (!isFirstMove(hand)) {
    return refuse("too-late", m.twinTooLate());
  }
  if (!rackOf(hand).includes(hand.indicator)) {
    return refuse("not-held", m.twinNotHeld({ indicator: hand.indicator }));
  }
  if (hand.shownBy !== null) return refuse("shown", m.twinShown());
  return ok({
    ...after(state, "show", hand.indicator, { shownBy: hand.turn }),
    scores: chargeOthers(state.scores, hand.turn, SHOW_POINTS),
  });
}

function draw(state: State): State {
  const { hand } = state;
  const drawn = hand.stock.at(-1);
  if (drawn === undefined) return endHand(after(state, "draw", null, {}), "empty-stock", null);
  return after(state, "draw", null, { ...afterDraw(hand, drawn), idleTurns: 0 });
}

function take(state: State): Result<State> {
  const { hand } = state;
  const drawn = offeredIn(hand);
  if (drawn === null || !mayTake(hand)) {
    return refuse("no-finish", m.takeOnlyToFinish());
  }
  const idleTurns = hand.idleTurns + 1;
  return ok(after(state, "take", drawn, { ...afterTake(hand, drawn), idleTurns }));
}

function discard(state: State, tile: Tile): Result<State> {
  const { hand } = state;
  if (mustFinish(hand)) {
    return refuse("must-finish", m.mustFinish());
  }
  const next = after(state, "discard", tile, {
    ...afterDiscard(hand, tile),
    turnsPlayed: hand.turnsPlayed + 1,
  });
  return ok(hand.idleTurns >= MOST_IDLE_TURNS ? endHand(next, "idle", null) : next);
}

function finish(state: State, tile: Tile): Result<State> {
  const { rules, safe, hand } = state;
  const { indicator, turn } = hand;
  const rack = without(rackOf(hand), tile);
  const win = winOf({ rules, indicator, safe }, turn, rack, tile);
  if (win === null) {
    const left = misfits(rack, indicator);
    return refuse("false-finish", m.falseFinish({ tiles: left, count: left.length }));
  }
  const next = after(state, "finish", tile, { racks: hand.racks.with(turn, rack), drawn: null });
  return ok(endHand(next, "won", win));
}

function after(state: State, type: Move["type"], tile: Tile | null, changes: Partial<Hand>): State {
  const last = { seat: state.hand.turn, type, tile, endedHand: false };
  return { ...state, hand: { ...state.hand, ...changes }, last };
}
