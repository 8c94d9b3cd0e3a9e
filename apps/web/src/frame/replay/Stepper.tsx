import { t } from "@pegbox/messages/web-replay";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useKeys } from "../useKeys.ts";
import styles from "./Replay.module.css";

interface StepperProps {
  readonly step: number;
  readonly length: number;
  goTo(step: number): void;
  stepBy(steps: number): void;
  /** Stands in for the slider of moves. */
  readonly slider?: ReactNode;
}

export const STEPS_BY_KEY: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  " ": 1,
  PageUp: -10,
  PageDown: 10,
};

/** A replay's buttons, slider and keys. */
export function Stepper({ step, length, goTo, stepBy, slider }: StepperProps): ReactNode {
  useKeys((key) => {
    const by = key === "Home" ? -length : key === "End" ? length : STEPS_BY_KEY[key];
    if (by !== undefined) stepBy(by);
    return by !== undefined;
  });

  // A disabled button would drop the focus of whoever had stepped to the end with it.
  function button(
    icon: "first" | "back" | "forward" | "last",
    label: string,
    by: number,
  ): ReactNode {
    return (
      <Button
        repeats
        aria-label={label}
        title={label}
        aria-disabled={step === (by < 0 ? 0 : length)}
        onClick={() => stepBy(by)}
      >
        <Icon name={icon} />
      </Button>
    );
  }

  return (
    <div className={styles.controls} data-wide={slider !== undefined}>
      {button("first", t.toStart(), -length)}
      {button("back", t.back(), -1)}
      <div>
        <span aria-hidden="true">{t.step({ step, length })}</span>
        {slider ?? (
          <input
            type="range"
            aria-label={t.movesMade()}
            aria-valuetext={t.step({ step, length })}
            min={0}
            max={length}
            value={step}
            onChange={(event) => goTo(event.target.valueAsNumber)}
          />
        )}
      </div>
      {button("forward", t.forward(), 1)}
      {button("last", t.toEnd(), length)}
    </div>
  );
}
