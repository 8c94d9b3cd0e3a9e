import { t } from "@pegbox/messages/minesweeper-review";
import { t as web } from "@pegbox/messages/web-replay";
import {
  marksOf,
  type ReviewScreen,
  type ReviewViewModel,
} from "@pegbox/play/games/minesweeper/review";
import { useObserved } from "@pegbox/play/react";
import type { KeyboardEvent, ReactNode } from "react";
import { STEPS_BY_KEY } from "../../../frame/replay/Stepper.tsx";
import styles from "./Review.module.css";

interface TimelineProps {
  readonly screen: ReviewScreen;
  readonly viewModel: ReviewViewModel;
}

/** A slider through the game's time, under a mark for each guess and long pause. */
export function Timeline({ screen, viewModel: { step, findings } }: TimelineProps): ReactNode {
  return (
    <span className={styles.timeline}>
      <span className={styles.marks} aria-hidden="true">
        {marksOf(screen.schedule, findings).map(({ kind, from, to }, at) => (
          <span
            key={at}
            className={styles.sign}
            data-kind={kind}
            style={{ left: `${100 * from}%`, minWidth: `${100 * (to - from)}%` }}
          />
        ))}
      </span>
      <Slider screen={screen} step={step} />
    </span>
  );
}

function Slider({ screen, step }: { screen: ReviewScreen; step: number }): ReactNode {
  const { length } = screen.subject.replay.moves;

  // A key goes by moves here too, where by itself it would go by a millisecond.
  function onKeyDown(event: KeyboardEvent): void {
    const by = { ...STEPS_BY_KEY, ArrowUp: 1, ArrowDown: -1, Home: -length }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    screen.stepBy(by);
  }

  return (
    <input
      type="range"
      aria-label={t.timeline()}
      aria-valuetext={web.step({ step, length })}
      min={0}
      max={Math.ceil(screen.schedule.duration)}
      value={Math.round(useObserved(screen.time))}
      onChange={(event) => screen.seek(event.target.valueAsNumber)}
      onKeyDown={onKeyDown}
      onPointerUp={(event) => event.currentTarget.blur()}
    />
  );
}
