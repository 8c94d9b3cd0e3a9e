import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/minesweeper-drills";
import { t as keys } from "@pegbox/messages/minesweeper-keys";
import type { Action, KeyHelp } from "../../../frame/action.ts";
import { actionFor, COMMON_KEYS } from "../../../frame/keys/index.ts";
import { steered } from "../diagram/index.ts";
import type { DrillScreen } from "./screen.ts";

export const DRILL_KEYS: readonly KeyHelp[] = [
  { keys: keys.moveKeys(), does: keys.move() },
  { keys: keys.openKeys(), does: t.openDoes() },
  { keys: "F", does: t.flagDoes() },
  { keys: "P", does: keys.pause() },
  { keys: "U", does: t.showReasonDoes() },
  { keys: "R", does: t.againDoes() },
];

/** What can be done now, beyond playing cells. `again` opens another round. */
export function drillActions(screen: DrillScreen, again: () => void): Action[] {
  const { stage, at, clock, drills, results } = screen.snapshot();
  const goOn = (label: string): Action => ({ key: "Enter", label, run: screen.goOn });
  switch (stage) {
    case "waiting":
      return [{ ...goOn(at === 0 && clock === 0 ? common.start() : t.resume()), also: [" ", "p"] }];
    case "playing":
      return [
        { key: "p", label: keys.pause(), run: screen.pause },
        { key: COMMON_KEYS.giveUp, label: t.showReason(), run: screen.showReason },
      ];
    // Not Space, of which a second press would take the reason away unread.
    case "missed":
    case "solved":
      return [goOn(results.length < drills.length ? t.next() : t.finish())];
    case "over":
      return [{ key: "r", label: t.again(), run: again }];
  }
}

/** Takes a key, named as in `KeyboardEvent.key`. Returns whether it meant anything here. */
export function pressDrillKey(screen: DrillScreen, key: string, again: () => void): boolean {
  const target = steered(screen.snapshot(), key);
  const action = actionFor(drillActions(screen, again), key);
  if (target !== null) screen.steer(target);
  else if (action !== undefined) action.run();
  else if (key === " " || key === "Enter") screen.open();
  else if (key.toLowerCase() === "f") screen.flag();
  else return false;
  return true;
}
