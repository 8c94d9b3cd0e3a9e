import { t } from "@pegbox/messages/replay-controls";
import type { Action } from "../action.ts";
import { type Playback, type PlaybackState, SPEEDS } from "./playback.ts";

/** Play, the speed and, where the moves are `graded`, the next mistake. */
export function playbackActions(playback: Playback, graded: boolean): Action[] {
  const { doing, speed } = playback.snapshot();
  const faster = SPEEDS.find((each) => each > speed) ?? SPEEDS[0];
  const seek = { key: "m", label: t.nextMistake(), run: () => void playback.nextMistake() };
  return [
    { key: "p", label: doing === "playing" ? t.pause() : t.play(), run: playback.toggle },
    { key: "s", label: t.speed({ speed }), run: () => playback.setSpeed(faster) },
    ...(graded ? [seek] : []),
  ];
}

/** How the search for a mistake stands, while there is something to say. */
export function describeSearch({ doing }: PlaybackState): string | null {
  if (doing === "seeking") return t.seeking();
  return doing === "no-mistake" ? t.noMistake() : null;
}
