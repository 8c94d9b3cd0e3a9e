import { useEffect, useState } from "react";
import { useHandler, useShell } from "../../../frame/screen/shell.ts";
import { COLOURS, isMotionReduced } from "../../../frame/screen/theme.ts";

const FRAMES = 14;
const FRAME_MS = 50;

/**
 * How far, from 0 to 1, a wave of gold has crossed a board that has just been won. It is null
 * before and after. Any key ends it, and is still acted on.
 */
export function useCheer(won: boolean): number | null {
  const still = won || isMotionReduced() || COLOURS !== "rich";
  const [frame, setFrame] = useState(still ? FRAMES : 0);
  const moving = won && frame < FRAMES;
  useEffect(() => {
    if (!moving) return;
    const timeout = setTimeout(setFrame, FRAME_MS, frame + 1);
    return () => clearTimeout(timeout);
  }, [moving, frame]);
  useHandler(useShell().keyHandlers, () => {
    if (moving) setFrame(FRAMES);
    return false;
  });
  return moving ? frame / (FRAMES - 1) : null;
}
