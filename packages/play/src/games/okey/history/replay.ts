import type { Hint } from "@pegbox/ai/okey";
import { ok, plural, type Result } from "@pegbox/core";
import { type Move, type Okey, okey, type View } from "@pegbox/core/okey";
import { summarize } from "../../../features/history/summary.ts";
import { findSave } from "../../../features/history/summaryIndex.ts";
import {
  type Commentator,
  createReplay,
  noSuchMatch,
  type Replay,
} from "../../../features/replays/replay.ts";
import { ownSeatOf } from "../../../frame/historyAdapter.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import type { OkeyJobs } from "../jobs/index.ts";
import { describeMove, headlineOf, verdictOf } from "../words.ts";
import { okeyHistory } from "./historyAdapter.ts";

const commentator: Omit<Commentator<Okey, OkeyJobs>, "comment"> = {
  game: okey,
  followsMover: true,
  describe(_before, { seat }, snapshot) {
    const { last, drawn, results } = snapshot.view;
    if (last === null) return "";
    const tile = last.type === "draw" && seat === snapshot.viewer ? drawn : last.tile;
    const result = last.endedHand && results.at(-1);
    return [
      describeMove(snapshot, { ...last, tile }),
      result && headlineOf(snapshot, result),
      snapshot.status.over && verdictOf(snapshot),
    ]
      .filter(Boolean)
      .join(" ");
  },
};

export async function openOkeyReplay(
  store: Store,
  id: string,
  runner: JobRunner<OkeyJobs>,
): Promise<Result<Replay<Okey>>> {
  const save = await findSave(store, commentator, id);
  if (save === null) return noSuchMatch(id);
  const { record } = save;
  const comment: Commentator<Okey, OkeyJobs>["comment"] = async ({ before, move }, _, options) => {
    const hint = await runner.run("hint", before, options);
    const agrees = sameMove(hint.move, move);
    const verdict = agrees ? "The hint agrees." : "The hint differs.";
    // A hint's reason says "you", which fits only the player whose record this is.
    const grounds = before.turn === ownSeatOf(record) ? `“${hint.reason}”` : retell(hint, before);
    return { tone: agrees ? "good" : "neutral", text: `${verdict} ${grounds}` };
  };
  return ok(
    createReplay({ ...commentator, comment }, record, summarize(okeyHistory, save), runner),
  );
}

/** A hint for somebody else's rack. */
function retell({ move, distance }: Hint, { offered, stock }: View): string {
  const away = plural(distance, "tile");
  switch (move.type) {
    case "show":
      return "It is to show the indicator's twin.";
    case "finish":
      return `It is to finish with ${move.tile}.`;
    case "discard":
      return distance === 0
        ? `It is to discard ${move.tile} and play on for a bigger win.`
        : `It is to discard ${move.tile}, which leaves that player ${away} from a win.`;
    case "take":
      return distance === 0
        ? `It is to take ${offered}, which makes a win.`
        : `It is to take ${offered}, which leaves that player ${away} from a win.`;
    case "draw":
      return stock === 0 ? "It is to pass." : `It is to draw, with that player ${away} from a win.`;
  }
}

function sameMove(a: Move, b: Move): boolean {
  return a.type === b.type && ("tile" in a && a.tile) === ("tile" in b && b.tile);
}
