import type { RoundView } from "@pegbox/core/mastermind";
import { useEffect, useState } from "react";
import { useHandler, useShell } from "../../../frame/screen/shell.ts";
import { isMotionReduced } from "../../../frame/screen/theme.ts";

const FRAME_MS = 70;
const MOST_DROPS = 5;
const LIFT_FRAMES = 4;

/** How far the newest move has been shown. */
export interface Reveal {
  /** How many of the last row's key pegs have dropped in. */
  readonly keyPegs: number;
  /** From 0, where the shield hides the code, to 1. */
  readonly lift: number;
}

const SHOWN: Reveal = { keyPegs: Number.POSITIVE_INFINITY, lift: 1 };

/** The frames that lead from one state of a round to the next: key pegs drop, then the shield lifts. */
export function revealFrames(before: RoundView, round: RoundView): Reveal[] {
  if (before.index !== round.index) return [];
  const lifts =
    before.code === null && round.code !== null && round.phase === "over" && !round.kept;
  const answer = round.rows.length > before.rows.length ? round.rows.at(-1)?.feedback : undefined;
  const earned = answer === undefined ? 0 : answer.black + answer.white;
  const drops = Math.min(earned, MOST_DROPS);
  return [
    ...Array.from({ length: drops }, (_, frame) => ({
      keyPegs: Math.floor((frame * earned) / drops),
      lift: lifts ? 0 : 1,
    })),
    ...Array.from({ length: lifts ? LIFT_FRAMES : 0 }, (_, frame) => ({
      ...SHOWN,
      lift: frame / LIFT_FRAMES,
    })),
  ];
}

/** Any key or click ends the animation, and still does what it would have done. */
export function useReveal(round: RoundView): Reveal {
  const [shown, setShown] = useState({ round, at: 0, frames: [] as readonly Reveal[] });
  const { frames } = shown;
  const { index, rows, phase } = shown.round;
  if (round.index !== index || round.rows.length !== rows.length || round.phase !== phase) {
    setShown({
      round,
      at: Date.now(),
      frames: isMotionReduced() ? [] : revealFrames(shown.round, round),
    });
  }

  useEffect(() => {
    if (shown.frames.length === 0) return;
    const timer = setTimeout(() => {
      // A slow terminal misses frames, so that the animation takes no longer there.
      const at = Date.now();
      const passed = Math.max(1, Math.floor((at - shown.at) / FRAME_MS));
      setShown({ ...shown, at, frames: shown.frames.slice(passed) });
    }, FRAME_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  function skip(): boolean {
    if (frames.length > 0) setShown({ ...shown, frames: [] });
    return false;
  }
  const { keyHandlers, clickHandlers } = useShell();
  useHandler(keyHandlers, skip);
  useHandler(clickHandlers, skip);
  return frames[0] ?? SHOWN;
}
