import type { Review } from "@pegbox/ai/minesweeper/review";
import { printable } from "@pegbox/core";
import { list, say } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-review-terminal";
import {
  type Finding,
  findingsOf,
  reviewFigures,
  type Subject,
  verdictOf,
} from "@pegbox/play/games/minesweeper/review";

/** A review in plain sentences, which serve the eye and the ear alike. */
export function reportOf({ replay, about }: Subject, review: Review): string[] {
  const findings = findingsOf(replay, review);
  const pauses = findings.filter(({ kind }) => kind === "pause");
  return [
    printable(list(about, "comma")),
    ...reviewFigures(replay, review).map((figure) => t.figure(figure)),
    "",
    verdictOf(review),
    ...findings
      .filter(({ kind }) => kind !== "pause")
      .flatMap((finding) => ["", ...linesOf(finding)]),
    ...(pauses.length === 0 ? [] : ["", t.pauses(), ...pauses.flatMap(linesOf)]),
  ];
}

function linesOf({ step, when, what, advice }: Finding): string[] {
  return [t.finding({ move: step + 1, when, what }), ...(advice ? [`   ${say(advice.text)}`] : [])];
}
