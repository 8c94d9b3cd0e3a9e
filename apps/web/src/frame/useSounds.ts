import type { GameTypes } from "@pegbox/core";
import type { MatchSnapshot, Observable } from "@pegbox/play";
import { useEffect } from "react";
import { playSound, type Sound } from "./sound.ts";

/** Sounds a match's moves and its end and, at an online table, the coming of the player's turn. */
export function useSounds<T extends GameTypes>(handle: Observable<MatchSnapshot<T>> | null): void {
  useEffect(() => {
    if (handle === null) return undefined;
    let before = handle.snapshot();
    return handle.subscribe(() => {
      const after = handle.snapshot();
      const sound = soundOf(before, after);
      before = after;
      if (sound !== null) playSound(sound);
    });
  }, [handle]);
}

function soundOf<T extends GameTypes>(
  before: MatchSnapshot<T>,
  after: MatchSnapshot<T>,
): Sound | null {
  const { status, here } = after;
  if (status.over) {
    if (before.status.over) return null;
    return here.length === 0 || status.winners.some((seat) => here.includes(seat)) ? "win" : "loss";
  }
  if (after.refereed && awaited(after) && !awaited(before)) return "turn";
  return after.moves > before.moves ? "move" : null;
}

function awaited<T extends GameTypes>({ status, here }: MatchSnapshot<T>): boolean {
  return !status.over && status.toMove.some((seat) => here.includes(seat));
}
