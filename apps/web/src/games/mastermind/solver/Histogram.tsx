import { thousands } from "@pegbox/core";
import type { Strategy } from "@pegbox/core/mastermind";
import type { Plan } from "@pegbox/core/mastermind/solver";
import { t } from "@pegbox/messages/mastermind-web-solver";
import { strategyTitle } from "@pegbox/play/games/mastermind";
import type { CSSProperties, ReactNode } from "react";
import { places } from "../Peg.tsx";
import styles from "./solver.module.css";

/** How many codes each strategy breaks in each number of guesses. Bars keep the table's order. */
export function Histogram({
  plans,
}: {
  plans: readonly { strategy: Strategy; plan: Plan }[];
}): ReactNode {
  const worst = Math.max(...plans.map(({ plan }) => plan.worst));
  const most = Math.max(...plans.flatMap(({ plan }) => plan.histogram));
  return (
    <dl className={styles.histogram}>
      {places(worst).map((index) => (
        <div key={index}>
          <dt>{t.guesses({ guesses: index + 1 })}</dt>
          {plans.map(({ strategy, plan }) => {
            const codes = plan.histogram[index] ?? 0;
            return (
              <dd
                key={strategy}
                data-strategy={strategy}
                style={{ "--share": codes / most } as CSSProperties}
              >
                <b>{thousands(codes)}</b> {strategyTitle(strategy)}
              </dd>
            );
          })}
        </div>
      ))}
    </dl>
  );
}
