import { t } from "@pegbox/messages/minesweeper-review-offer";
import type { Action } from "../../../frame/action.ts";

/** The way from a finished game to its review. Its word stands apart, so that play loads no more. */
export function reviewAction(run: () => void): Action {
  return { key: "v", label: t.review(), run };
}
