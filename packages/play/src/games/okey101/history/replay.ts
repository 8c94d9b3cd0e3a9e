import type { Okey101 } from "@pegbox/core/okey101";
import { m } from "@pegbox/messages/okey-replay";
// The hints are worked out on another thread, and worded on this one.
import "@pegbox/messages/okey101-hints";
import { type Commentator, paragraph } from "../../../frame/history/commentator.ts";
import { headlineMessage, verdictMessage } from "../../okey/words.ts";
import type { Okey101Jobs } from "../jobs/index.ts";
import { moveMessage } from "../words.ts";
import { okey101History } from "./historyAdapter.ts";

export const okey101Commentator: Commentator<Okey101, Okey101Jobs> = {
  adapter: okey101History,
  followsMover: true,
  othersOnRequest: true,
  describe(_before, _made, snapshot) {
    const { last, results } = snapshot.view;
    if (last === null) return "";
    const result = last.endedHand && results.at(-1);
    return paragraph(
      moveMessage(snapshot, last),
      result && headlineMessage(snapshot, result),
      snapshot.status.over && verdictMessage(snapshot),
    );
  },
  async comment({ before, move }, runner, options) {
    const { hint, agrees, fault } = await runner.run("review", { view: before, move }, options);
    const grounds = m.quoted({ reason: hint.message });
    if (fault !== null) return { tone: "poor", text: paragraph(fault, grounds) };
    return { tone: agrees ? "good" : "neutral", text: paragraph(m.verdict({ agrees }), grounds) };
  },
};
