import type { GameTypes } from "@pegbox/core";
import type { Observable, Scene } from "@pegbox/play";
import { useEffect } from "react";
import { playSound, type Sound } from "../settings/sound.ts";

/** Sounds a match's moves and its end and, at an online table, the coming of the player's turn. */
export function useSounds<T extends GameTypes>(sitting: Observable<Scene<T>> | null): void {
  useEffect(() => {
    if (sitting === null) return undefined;
    let before = sitting.snapshot();
    return sitting.subscribe(() => {
      const after = sitting.snapshot();
      const sound = soundOf(before, after);
      before = after;
      if (sound !== null) playSound(sound);
    });
  }, [sitting]);
}

function soundOf<T extends GameTypes>(before: Scene<T>, after: Scene<T>): Sound | null {
  const { status, here } = after;
  if (status.over) {
    if (before.status.over) return null;
    return here.length === 0 || status.winners.some((seat) => here.includes(seat)) ? "win" : "loss";
  }
  if (after.refereed && awaited(after) && !awaited(before)) return "turn";
  return after.moves > before.moves ? "move" : null;
}

function awaited<T extends GameTypes>({ status, here }: Scene<T>): boolean {
  return !status.over && status.toMove.some((seat) => here.includes(seat));
}
