import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/minesweeper-keys";
import { t as offer } from "@pegbox/messages/minesweeper-review-offer";
import type { KeyHelp } from "../../../frame/action.ts";
import { LEAP } from "./actions.ts";

/** Both apps use these keys. H is a way to move, so it gives no hint here. */
export const MINESWEEPER_KEYS: readonly KeyHelp[] = [
  { keys: t.moveKeys(), does: t.move() },
  { keys: "Shift + h j k l", does: t.leap({ cells: LEAP }) },
  { keys: t.openKeys(), does: t.open() },
  { keys: "F", does: t.flag() },
  { keys: "C", does: t.chord() },
  { keys: "M", does: t.questionMarks() },
  { keys: t.hintKeys(), does: common.hint() },
  { keys: "I", does: t.odds() },
  { keys: "A", does: t.autoplay() },
  { keys: "P", does: t.pause() },
  { keys: "U", does: common.giveUp() },
  { keys: "R", does: t.restart() },
  { keys: "V", does: offer.review() },
  { keys: "S", does: t.sameBoard() },
  { keys: "E", does: t.exportBoard() },
  { keys: "N", does: t.newGame() },
];
