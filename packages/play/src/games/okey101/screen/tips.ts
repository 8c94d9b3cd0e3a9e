import { numberOf, type Tile } from "@pegbox/core/okey";
import { beginTurn, fineFor, openedWith, type Turn, type View } from "@pegbox/core/okey101";
import { bestOpening } from "@pegbox/core/okey101/solver";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/okey101-guide";
import type { Advice } from "./advice.ts";
import { placesFor } from "./draft.ts";
import { isDiscardDue } from "./follow.ts";
import { bestGroups } from "./sorting.ts";
import type { Reading } from "./worth.ts";

export interface Tip {
  readonly message: Message;
  /** What the learner is asked to do, if anything. */
  readonly asks: Advice | null;
}

/** Follows the table and not a script, so a learner who strays is still guided. */
export function tipFor(view: View, turn: Turn, reading: Reading, sorted: boolean): Tip {
  if (view.turn !== view.viewer) return { message: asideFor(view), asks: null };
  if (!sorted) return { message: m.sort(), asks: { type: "sort" } };
  if (!isDiscardDue(view, turn)) return drawTip(view);
  const opened = openedWith(turn);
  const { worth, plan } = reading;
  const best = bestGroups(turn, "melds", true);
  if (worth.enough && (plan.turn.owed === null || opened)) {
    return { message: opened ? m.layMore() : m.open({ worth: worth.text }), asks: { type: "lay" } };
  }
  const hidden =
    opened === "melds"
      ? best.value > 0
      : worth.kind === "melds" && best.value + (turn.opening?.value ?? 0) > worth.have;
  if (hidden) {
    const tile = turn.took ?? view.drawn;
    return { message: tile === null ? m.sort() : m.sortAgain({ tile }), asks: { type: "sort" } };
  }
  const addition = opened && turn.rack.length > 1 ? addTip(turn, view.okey) : null;
  if (addition !== null) return addition;
  const stuck = turn.owed !== null || (turn.opening !== null && opened === null);
  if (stuck) return { message: m.undo(), asks: { type: "undo" } };
  return discardTip(view, turn, reading, best.loose);
}

function drawTip(view: View): Tip {
  const { rack, indicator, needed } = view;
  const turn = beginTurn(view, true);
  const tile = turn.took ?? "";
  const opened = openedWith(turn);
  const value = bestOpening([...rack, tile], indicator, opened ?? "melds", tile)?.value ?? 0;
  const usable = opened ? value > 0 || placesFor(turn, tile).length > 0 : value >= needed.melds;
  if (!usable)
    return { message: m.draw({ tile, opened: opened !== null }), asks: { type: "draw" } };
  const message = opened ? m.take({ tile }) : m.takeToOpen({ tile, value });
  return { message, asks: { type: "take" } };
}

/** An okey goes last, since any other tile may need its place. */
function addTip(turn: Turn, okey: Tile): Tip | null {
  const steps = turn.rack.flatMap((tile) => placesFor(turn, tile).slice(0, 1));
  const step = steps.find(({ tile }) => tile !== okey) ?? steps[0];
  if (step === undefined) return null;
  const { type, tile } = step;
  const words = type === "swap" ? m.swap : tile === okey ? m.addOkey : m.add;
  return { message: words({ tile }), asks: { type: "add", tile } };
}

/** Low tiles do least for an opening, and high ones cost most after it. */
function discardTip(view: View, turn: Turn, { worth }: Reading, loose: readonly Tile[]): Tip {
  const opened = openedWith(turn) !== null;
  const size = (tile: Tile): number => numberOf(tile) ?? numberOf(view.okey) ?? 0;
  const inOrder = loose.toSorted((a, b) => (opened ? size(b) - size(a) : size(a) - size(b)));
  const tile = [...inOrder, ...turn.rack].find((one) => !fineFor(turn, one)) ?? turn.rack[0] ?? "";
  const asks = { type: "discard", tile } as const;
  if (turn.rack.length === 1) return { message: m.win({ tile }), asks };
  if (opened) return { message: m.discardHigh({ tile }), asks };
  const words = view.drawn === null ? m.firstDiscard : m.discardLow;
  return { message: words({ worth: worth.text, tile }), asks };
}

/** Something to read while the others play: one for each round of the table. */
function asideFor({ discards, taken, okey }: View): Message {
  const rounds = (discards[0]?.length ?? 0) + (taken[1]?.length ?? 0);
  if (rounds <= 1) return m.okey({ okey });
  return rounds === 2 ? m.fines() : m.pairs();
}
