import { thousands } from "@pegbox/core";
import { codeCount } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web-solver";
import { strategyTitle } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Thinking } from "../../../ui/Thinking.tsx";
import styles from "./solver.module.css";
import type { Order, Plans } from "./usePlans.ts";

export function Totals({ order, plans }: { order: Order; plans: Plans }): ReactNode {
  return (
    <table className={styles.totals}>
      <thead>
        <tr>
          {[t.strategy(), t.total(), t.average(), t.worst()].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {order.strategies.map((strategy) => {
          const jobState = plans[strategy];
          return (
            <tr key={strategy}>
              <th scope="row">
                <span className={styles.swatch} data-strategy={strategy} />
                {strategyTitle(strategy)}
              </th>
              {jobState?.state === "done" ? (
                <>
                  <td>{thousands(jobState.value.total)}</td>
                  <td>{(jobState.value.total / codeCount(order.board)).toFixed(3)}</td>
                  <td>{jobState.value.worst}</td>
                </>
              ) : (
                <td colSpan={3}>
                  {jobState === undefined ? (
                    t.stopped()
                  ) : (
                    <Thinking jobState={jobState} doing={t.computing()}>
                      {() => null}
                    </Thinking>
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
