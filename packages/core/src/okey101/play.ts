import { m as okeyRules } from "@pegbox/messages/okey-rules";
import { m } from "@pegbox/messages/okey101-rules";
import type { Seat } from "../game.ts";
import { afterDiscard, afterDraw, afterTake } from "../okey/deal.ts";
import { okeyOf, type Tile } from "../okey/tile.ts";
import { ok, type Result, refuse } from "../result.ts";
import { type Hand, stepOf } from "./hand.ts";
import type { Move, TurnMove } from "./move.ts";
import type { Double, HandResult, Win } from "./score.ts";
import { endHand, type LastTurn, type State } from "./state.ts";
import { applySteps, beginTurn, endTurn, openedWith, type Turn, type TurnEnd } from "./turn.ts";
import { viewOf } from "./view.ts";

export function play(state: State, seat: Seat, move: Move): Result<State> {
  const { hand } = state;
  if (state.over) return refuse("over", okeyRules.over());
  if (seat !== hand.turn) return refuse("not-your-turn", okeyRules.notYourTurn());
  const getsTile = move.type === "draw" || move.take;
  if (getsTile !== (stepOf(hand) === "draw")) {
    if (!getsTile) return refuse("wrong-step", okeyRules.drawFirst());
    return refuse("wrong-step", hand.drawn === null ? m.startsWithoutDraw() : m.drawnAlready());
  }
  return move.type === "draw" ? ok(draw(state)) : playTurn(state, move);
}

function draw(state: State): State {
  const { hand } = state;
  const drawn = hand.stock.at(-1);
  if (drawn === undefined) throw new Error("A hand went on past its stock");
  const last = { type: "draw", seat: hand.turn, endedHand: false } as const;
  return { ...state, hand: afterDraw(hand, drawn), last };
}

function playTurn(state: State, { take, steps, discard }: TurnMove): Result<State> {
  const built = applySteps(beginTurn(viewOf(state, state.hand.turn), take), steps);
  if (!built.ok) return built;
  const turn = built.value;
  const end = endTurn(turn, discard);
  if (!end.ok) return end;
  const hand = afterTurn(state.hand, turn, discard, end.value);
  const win = end.value.wins ? winOf(turn, discard) : null;
  const ending = win ? "won" : stalled(hand);
  const last: LastTurn = {
    type: "turn",
    seat: turn.seat,
    took: turn.took,
    steps,
    opening: turn.opening,
    discard,
    fine: end.value.fine,
    endedHand: ending !== null,
  };
  const next = { ...state, hand, last };
  return ok(ending === null ? next : endHand(next, ending, win));
}

function afterTurn(hand: Hand, turn: Turn, tile: Tile, { fine }: TurnEnd): Hand {
  const { seat, took, opening } = turn;
  const own = hand.fines[seat] ?? [];
  const laid: Hand = {
    ...(took === null ? hand : afterTake(hand, took)),
    racks: hand.racks.with(seat, turn.rack),
    melds: turn.melds,
    openings: opening ? hand.openings.with(seat, opening) : hand.openings,
    fines: fine ? hand.fines.with(seat, [...own, { tile, reason: fine }]) : hand.fines,
  };
  return afterDiscard(laid, tile);
}

function winOf(turn: Turn, discard: Tile): Win {
  const doubles: Double[] = [];
  if (discard === okeyOf(turn.indicator)) doubles.push("okey");
  if (openedWith(turn) === "pairs") doubles.push("pairs");
  if (turn.openings.every((opening) => opening === null)) doubles.push("one-turn");
  return { seat: turn.seat, discard, doubles };
}

/** Why a hand that nobody has won ends all the same, if it does. */
function stalled({ openings, stock }: Hand): HandResult["ending"] | null {
  if (openings.every((opening) => opening?.kind === "pairs")) return "all-pairs";
  return stock.length === 0 ? "empty-stock" : null;
}
