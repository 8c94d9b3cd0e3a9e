import { type Tile, without } from "@pegbox/core/okey";
import {
  beginTurn,
  fineFor,
  groupOf,
  type Move,
  moveOf,
  openedWith,
  pointsOf,
  type Turn,
  type View,
} from "@pegbox/core/okey101";
import { arrange, bestTurn, mostOf, scoreAfter } from "@pegbox/core/okey101/solver";
import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/okey101-hints";
import { type Plan, planFor } from "./hard.ts";

export interface Hint {
  /** What the hard bot would do: a draw, or a whole turn. */
  readonly move: Move;
  /** The advice and its grounds, in sentences that suit any seat. */
  readonly reason: string;
  /** The reason as data, for wording somewhere else. */
  readonly message: Message;
}

/** For the seat to move. */
export function hintFromView(view: View): Hint {
  const plan = planFor(view);
  const move: Move = plan ? moveOf(plan.turn, plan.discard) : { type: "draw" };
  const message = plan ? explainTurn(view, plan) : explainDraw(view);
  return { move, reason: say(message), message };
}

function explainDraw(view: View): Message {
  const tile = view.offered ?? "";
  if (bestTurn(beginTurn(view, true))) return m.drawInstead({ tile });
  return view.openings[view.turn] ? m.drawNoPlace({ tile }) : m.drawNoOpening({ tile });
}

function explainTurn(view: View, plan: Plan): Message {
  const { turn, discard } = plan;
  const wins = turn.rack.length === 1;
  const sentences = [
    turn.took === null ? null : m.take({ tile: turn.took }),
    ...(openedWith(turn) ? laying(turn) : [waiting(turn, discard)]),
    wins ? m.goOut({ tile: discard, okey: discard === view.okey }) : discarding(view, plan),
  ];
  return sentences
    .filter((sentence) => sentence !== null)
    .reduce((first, second) => m.both({ first, second }));
}

/** In the order of the steps: an opening, the swaps, and what they make possible. */
function laying({ steps, opening, indicator }: Turn): (Message | null)[] {
  const groups = steps.flatMap((step) => (step.type === "lay" ? step.tiles.join(" ") : []));
  const tilesOf = (type: "add" | "swap"): Tile[] =>
    steps.flatMap((step) => (step.type === type ? step.tile : []));
  const [added, swapped] = [tilesOf("add"), tilesOf("swap")];
  let value = 0;
  let opened = 0;
  for (const step of opening ? steps : []) {
    const group = step.type === "lay" && groupOf(step.tiles, indicator, step.kind);
    if (!group || (group.kind === "pair") !== (opening?.kind === "pairs")) break;
    value += group.kind === "pair" ? 1 : pointsOf(group);
    opened++;
  }
  return [
    opening && m.open({ kind: opening.kind, value, groups: groups.slice(0, opened) }),
    swapped.length > 0 ? m.swap({ tiles: swapped, count: swapped.length }) : null,
    groups.length > opened ? m.lay({ groups: groups.slice(opened) }) : null,
    added.length > 0 ? m.add({ tiles: added }) : null,
  ];
}

function waiting(turn: Turn, discard: Tile): Message {
  const { indicator, needed } = turn;
  const opening = bestTurn(turn)?.turn.opening;
  if (opening) return m.wait({ kind: opening.kind });
  const kept = without(turn.rack, discard);
  return m.short({
    points: mostOf(kept, indicator, "melds"),
    neededPoints: needed.melds,
    pairs: mostOf(kept, indicator, "pairs"),
    neededPairs: needed.pairs,
  });
}

function discarding({ stock }: View, { turn, discard: tile, spare }: Plan): Message {
  if (fineFor(turn, tile)) return m.discardFined({ tile });
  if (spare !== tile) return m.discardSafer({ tile, other: spare });
  if (openedWith(turn)) {
    return (stock === 0 ? m.discardLast : m.discardLeaving)({
      tile,
      score: scoreAfter(turn, tile),
    });
  }
  const loose = arrange(turn.rack, turn.indicator, "melds").loose.includes(tile);
  return loose ? m.discardLoose({ tile }) : m.discardFromMeld({ tile });
}
