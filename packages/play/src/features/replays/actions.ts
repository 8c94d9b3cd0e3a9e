import type { GameTypes } from "@pegbox/core";
import { t } from "@pegbox/messages/replay-controls";
import type { Action } from "../../frame/action.ts";
import { playbackActions } from "../../frame/replay/actions.ts";
import type { Replay } from "./replay.ts";

/** What both apps offer beyond stepping, as things stand. */
export function replayActions(replay: Replay<GameTypes>): Action[] {
  const actions = playbackActions(replay.playback, replay.summary.over);
  const { gradesOthers } = replay.snapshot();
  if (gradesOthers === null) return actions;
  const run = (): void => replay.gradeOthers(!gradesOthers);
  return [...actions, { key: "g", label: t.gradeOthers(), on: gradesOthers, run }];
}
