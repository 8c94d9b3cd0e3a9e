import type { Random } from "@pegbox/core";
import type { Tile } from "@pegbox/core/okey";
import {
  applyStep,
  applySteps,
  beginTurn,
  fitsOf,
  type Move,
  moveOf,
  openedWith,
  type Turn,
  type View,
} from "@pegbox/core/okey101";
import { arrange, bestOpening, layOf } from "@pegbox/core/okey101/solver";
import { safeDiscards } from "./discards.ts";

const OVERLOOKS_DISCARD = 0.5;
const OVERLOOKS_ADDITION = 0.3;
const FORGETS_FINES = 0.15;

/**
 * Plays as beginners do: it never collects pairs or takes an okey from the table, often misses a
 * discard or an addition, throws any tile that is in no meld, and now and then forgets the fine.
 */
export function easyMove(view: View, random: Random): Move {
  const takes = view.step === "draw";
  if (takes && random.fraction() < OVERLOOKS_DISCARD) return { type: "draw" };
  const begun = beginTurn(view, takes);
  const melded = layMelds(begun);
  if (takes && melded === null) return { type: "draw" };
  const turn = melded ? addSome(melded, random) : begun;
  return moveOf(turn, anyLoose(turn, view.okey, random));
}

/** Null if that would not open, or not use the taken tile. */
function layMelds(turn: Turn): Turn | null {
  // It may be playing on for somebody who opened with pairs.
  const kind = openedWith(turn) ?? "melds";
  const found = bestOpening(turn.rack, turn.indicator, kind, turn.took);
  const laid = found && applySteps(turn, found.groups.map(layOf));
  return laid?.ok && openedWith(laid.value) ? laid.value : null;
}

function addSome(begun: Turn, random: Random): Turn {
  let turn = begun;
  for (const tile of begun.rack) {
    const add = fitsOf(turn.melds, tile, turn.indicator).find(({ type }) => type === "add");
    const added = add && random.fraction() >= OVERLOOKS_ADDITION ? applyStep(turn, add) : null;
    if (added?.ok) turn = added.value;
  }
  return turn;
}

function anyLoose(turn: Turn, okey: Tile, random: Random): Tile {
  const careless =
    random.fraction() < FORGETS_FINES ? turn.rack.filter((tile) => tile !== okey) : [];
  const allowed = careless.length > 0 ? careless : safeDiscards(turn);
  const { loose } = arrange(turn.rack, turn.indicator, "melds");
  const spare = allowed.filter((tile) => loose.includes(tile));
  return random.pick(spare.length > 0 ? spare : allowed);
}
