import type { Hint } from "@pegbox/ai/okey";
import { distanceOf, type Move, type Okey, type View, without } from "@pegbox/core/okey";
import type { Message } from "@pegbox/messages";
// The hints are worked out on another thread, and worded on this one.
import "@pegbox/messages/okey-hints";
import { m } from "@pegbox/messages/okey-replay";
import { type Commentator, paragraph } from "../../../frame/history/commentator.ts";
import type { OkeyJobs } from "../jobs/index.ts";
import { headlineMessage, moveMessage, verdictMessage } from "../words.ts";
import { okeyHistory } from "./historyAdapter.ts";

export const okeyCommentator: Commentator<Okey, OkeyJobs> = {
  adapter: okeyHistory,
  followsMover: true,
  othersOnRequest: true,
  describe(_before, { seat }, snapshot) {
    const { last, drawn, results } = snapshot.view;
    if (last === null) return "";
    const tile = last.type === "draw" && seat === snapshot.viewer ? drawn : last.tile;
    const result = last.endedHand && results.at(-1);
    return paragraph(
      moveMessage(snapshot, { ...last, tile }),
      result && headlineMessage(snapshot, result),
      snapshot.status.over && verdictMessage(snapshot),
    );
  },
  async comment({ before, move, ownSeat }, runner, options) {
    const hint = await runner.run("hint", before, options);
    const agrees = sameMove(hint.move, move);
    // A hint's reason says "you", which fits only the player whose record this is.
    const grounds =
      before.turn === ownSeat ? m.quoted({ reason: hint.message }) : retell(hint, before);
    const fault = agrees ? null : faultIn(before, move, hint);
    if (fault !== null) return { tone: "poor", text: paragraph(fault, grounds) };
    return { tone: agrees ? "good" : "neutral", text: paragraph(m.verdict({ agrees }), grounds) };
  },
};

/** What a move cost for certain beside the hint's. One that only differs in its chances is no mistake. */
function faultIn({ rack, indicator, offered }: View, move: Move, hint: Hint): Message | null {
  const best = hint.move.type;
  if (move.type === "show" || move.type === "finish") return null;
  if (best === "show") return m.missedTwin();
  if (best === "finish") return m.missedWin();
  if (move.type === "discard") {
    const lost = distanceOf(without(rack, move.tile), indicator) - hint.distance;
    return lost > 0 ? m.steppedBack({ tiles: lost }) : null;
  }
  const helped = best === "take" && hint.distance < distanceOf(rack, indicator);
  return helped ? m.missedTile({ tile: offered ?? "" }) : null;
}

/** A hint for somebody else's rack. */
function retell({ move, distance }: Hint, { offered, stock }: View): Message {
  switch (move.type) {
    case "show":
      return m.show();
    case "finish":
      return m.finish({ tile: move.tile });
    case "discard":
      return m.discard({ tile: move.tile, distance });
    case "take":
      return m.take({ tile: offered ?? "", distance });
    case "draw":
      return stock === 0 ? m.pass() : m.draw({ distance });
  }
}

function sameMove(a: Move, b: Move): boolean {
  return a.type === b.type && ("tile" in a && a.tile) === ("tile" in b && b.tile);
}
