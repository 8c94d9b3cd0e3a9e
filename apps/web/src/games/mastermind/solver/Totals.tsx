import { thousands } from "@pegbox/core";
import { codeCount } from "@pegbox/core/mastermind";
import type { Plan } from "@pegbox/core/mastermind/solver";
import { decimal } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-web-solver";
import { strategyTitle } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Note } from "../../../ui/Card.tsx";
import { Thinking } from "../../../ui/Thinking.tsx";
import styles from "./solver.module.css";
import type { Order, Plans } from "./usePlans.ts";

interface TotalsProps {
  readonly order: Order;
  readonly plans: Plans;
  readonly soFar: Plan | null;
}

export function Totals({ order, plans, soFar }: TotalsProps): ReactNode {
  const { best } = plans;
  return (
    <>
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
            const stopped = strategy === "best" && jobState === undefined ? soFar : null;
            const plan = jobState?.state === "done" ? jobState.value : stopped;
            return (
              <tr key={strategy}>
                <th scope="row">
                  <span className={styles.swatch} data-strategy={strategy} />
                  {strategyTitle(strategy)}
                </th>
                {plan !== null ? (
                  <>
                    <td>{thousands(plan.total)}</td>
                    <td>{decimal(plan.total / codeCount(order.board), 3)}</td>
                    <td>{plan.worst}</td>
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
      {soFar !== null && <Note>{describeSearch(soFar, best?.state)}</Note>}
    </>
  );
}

function describeSearch({ total, lower = 0 }: Plan, state: string | undefined): string {
  if (lower === total) return t.provedOptimal();
  if (state === "thinking") return t.boundSoFar({ total, lower });
  return state === undefined ? t.boundWhenStopped({ lower }) : t.bound({ lower });
}
