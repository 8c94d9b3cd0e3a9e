import type { GameTypes } from "@pegbox/core";
import { t } from "@pegbox/messages/replay-controls";
import type { Action } from "../../frame/action.ts";
import { type PlaybackState, SPEEDS } from "./playback.ts";
import type { Replay } from "./replay.ts";

/** What both apps offer beyond stepping, as things stand. */
export function replayActions(replay: Replay<GameTypes>): Action[] {
  const { playback, summary } = replay;
  const { doing, speed } = playback.snapshot();
  const { gradesOthers } = replay.snapshot();
  const faster = SPEEDS.find((each) => each > speed) ?? SPEEDS[0];
  const offered: (Action | false)[] = [
    { key: "p", label: doing === "playing" ? t.pause() : t.play(), run: playback.toggle },
    { key: "s", label: t.speed({ speed }), run: () => playback.setSpeed(faster) },
    summary.over && { key: "m", label: t.nextMistake(), run: () => void playback.nextMistake() },
    gradesOthers !== null && {
      key: "g",
      label: t.gradeOthers(),
      on: gradesOthers,
      run: () => replay.gradeOthers(!gradesOthers),
    },
  ];
  return offered.filter((action) => action !== false);
}

/** How the search for a mistake stands, while there is something to say. */
export function describeSearch({ doing }: PlaybackState): string | null {
  if (doing === "seeking") return t.seeking();
  return doing === "no-mistake" ? t.noMistake() : null;
}
