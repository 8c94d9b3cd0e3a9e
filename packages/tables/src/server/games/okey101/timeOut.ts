import { fineFor, type Move, type View } from "@pegbox/core/okey101";

/** Draws, lays nothing, and throws the newest tile that carries no fine. It never takes. */
export function timeOut(view: View): Move {
  if (view.step === "draw") return { type: "draw" };
  const { rack, okey } = view;
  const discard =
    rack.findLast((tile) => fineFor(view, tile) === null) ??
    rack.findLast((tile) => tile !== okey) ??
    okey;
  return { type: "turn", take: false, steps: [], discard };
}
