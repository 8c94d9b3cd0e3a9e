import { ok, type Result } from "@pegbox/core";
import { type Move, type Okey, okey } from "@pegbox/core/okey";
import { findSave } from "../../journal/history/shelfIndex.ts";
import { summarize } from "../../journal/history/summary.ts";
import {
  type Commentator,
  createReplay,
  noSuchMatch,
  type Replay,
} from "../../journal/replay/replay.ts";
import type { Store } from "../../store.ts";
import type { Thinker } from "../../thinker.ts";
import type { OkeyJobs } from "../jobs/index.ts";
import { describeMove, headlineOf, verdictOf } from "../words.ts";
import { okeyChronicle } from "./chronicle.ts";

const commentator: Commentator<Okey, OkeyJobs> = {
  game: okey,
  followsMover: true,
  describe(_before, { seat }, scene) {
    const { last, drawn, results } = scene.view;
    if (last === null) return "";
    const tile = last.type === "draw" && seat === scene.viewer ? drawn : last.tile;
    const result = last.endedHand && results.at(-1);
    return [
      describeMove(scene, { ...last, tile }),
      result && headlineOf(scene, result),
      scene.status.over && verdictOf(scene),
    ]
      .filter(Boolean)
      .join(" ");
  },
  comment: ({ before, move }, thinker, options) =>
    thinker
      .run("hint", before, options)
      .then((hint) =>
        sameMove(hint.move, move)
          ? { tone: "good", text: `The hint agrees. “${hint.reason}”` }
          : { tone: "neutral", text: `The hint differs. “${hint.reason}”` },
      ),
};

export async function openOkeyReplay(
  store: Store,
  id: string,
  thinker: Thinker<OkeyJobs>,
): Promise<Result<Replay<Okey>>> {
  const save = await findSave(store, commentator, id);
  if (save === null) return noSuchMatch(id);
  return ok(createReplay(commentator, save.record, summarize(okeyChronicle, save), thinker));
}

function sameMove(a: Move, b: Move): boolean {
  return a.type === b.type && ("tile" in a && a.tile) === ("tile" in b && b.tile);
}
