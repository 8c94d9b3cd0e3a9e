"use client";

import { plural } from "@pegbox/core";
import { codeCount, type Strategy } from "@pegbox/core/mastermind";
import { titleOf } from "@pegbox/play/games/mastermind";
import { type ReactNode, useState } from "react";
import { Header } from "../../../frame/Header.tsx";
import { LinkButton } from "../../../ui/Button.tsx";
import { Card, Note } from "../../../ui/Card.tsx";
import { Choices } from "../../../ui/Fields.tsx";
import { Histogram } from "./Histogram.tsx";
import { OrderForm } from "./OrderForm.tsx";
import styles from "./solver.module.css";
import { Totals } from "./Totals.tsx";
import { TreeWalk } from "./TreeWalk.tsx";
import { usePlans } from "./usePlans.ts";

export function Solver(): ReactNode {
  const { order, plans, compute, stop } = usePlans();
  const [chosen, setChosen] = useState<Strategy | null>(null);
  const done = (order?.strategies ?? []).flatMap((strategy) => {
    const jobState = plans[strategy];
    return jobState?.state === "done" ? [{ strategy, plan: jobState.value }] : [];
  });
  // Strategies finish in order, so the walk of the first is not disturbed by the others.
  const walked = done.find(({ strategy }) => strategy === chosen) ?? done[0];
  const busy = Object.values(plans).some((jobState) => jobState?.state === "thinking");

  return (
    <>
      <Header title="Mastermind solver">
        <LinkButton href="/mastermind">Play</LinkButton>
      </Header>
      <main className={styles.solver}>
        <Card title="What to solve">
          <OrderForm
            onOrder={(next) => {
              setChosen(null);
              compute(next);
            }}
            onStop={busy ? stop : undefined}
          />
        </Card>
        <div className={styles.results}>
          <Card title="Guesses needed">
            {order === null ? (
              <Note>
                A strategy says what to guess after every possible answer. Choose some and compute
                them: your browser works each one out afresh, and plays it against every code.
              </Note>
            ) : (
              <>
                <Note>Against all {plural(codeCount(order.board), "code")}.</Note>
                <Totals order={order} plans={plans} />
                {done.length > 0 && <Histogram plans={done} />}
              </>
            )}
          </Card>
          {order !== null && walked !== undefined && (
            <Card title="Walk the tree">
              <Choices<Strategy>
                label="Strategy"
                options={done.map(({ strategy }) => ({
                  value: strategy,
                  label: titleOf(strategy),
                }))}
                value={walked.strategy}
                onChange={setChosen}
              />
              <TreeWalk key={walked.strategy} board={order.board} tree={walked.plan.tree} />
            </Card>
          )}
        </div>
      </main>
    </>
  );
}
