import type { Hint } from "@pegbox/ai/okey";
import type { Move, Okey, View } from "@pegbox/core/okey";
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
    return { tone: agrees ? "good" : "neutral", text: paragraph(m.verdict({ agrees }), grounds) };
  },
};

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
