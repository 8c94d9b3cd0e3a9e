import { codeCount, type Strategy } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web-solver";
import { strategyTitle } from "@pegbox/play/games/mastermind";
import { type ReactNode, useState } from "react";
import { Header } from "../../../frame/Header.tsx";
import { LinkButton } from "../../../ui/Button.tsx";
import { Card, Note } from "../../../ui/Card.tsx";
import { Choices } from "../../../ui/Fields.tsx";
import { Thinking } from "../../../ui/Thinking.tsx";
import { ExplainCard } from "../puzzles/ExplainCard.tsx";
import { EquilibriumReport } from "./EquilibriumReport.tsx";
import { Histogram } from "./Histogram.tsx";
import { OrderForm } from "./OrderForm.tsx";
import styles from "./solver.module.css";
import { Totals } from "./Totals.tsx";
import { TreeWalk } from "./TreeWalk.tsx";
import { usePlans } from "./usePlans.ts";

export function Solver(): ReactNode {
  const { order, plans, soFar, equilibrium, compute, stop } = usePlans();
  const [chosen, setChosen] = useState<Strategy | null>(null);
  const done = (order?.strategies ?? []).flatMap((strategy) => {
    const jobState = plans[strategy];
    if (jobState?.state === "done") return [{ strategy, plan: jobState.value }];
    return strategy === "best" && jobState === undefined && soFar
      ? [{ strategy, plan: soFar }]
      : [];
  });
  // Strategies finish in order, so the walk of the first is not disturbed by the others.
  const walked = done.find(({ strategy }) => strategy === chosen) ?? done[0];
  const busy = [...Object.values(plans), equilibrium].some(
    (jobState) => jobState?.state === "thinking",
  );

  return (
    <>
      <Header title={t.title()}>
        <LinkButton href="/mastermind">{t.play()}</LinkButton>
      </Header>
      <main className={styles.solver}>
        <Card title={t.whatToSolve()}>
          <OrderForm
            onOrder={(next) => {
              setChosen(null);
              compute(next);
            }}
            onStop={busy ? stop : undefined}
          />
        </Card>
        <div className={styles.results}>
          {(order === null || order.strategies.length > 0) && (
            <Card title={t.guessesNeeded()}>
              {order === null ? (
                <Note>{t.introduction()}</Note>
              ) : (
                <>
                  <Note>{t.againstAll({ codes: codeCount(order.board) })}</Note>
                  <Totals order={order} plans={plans} soFar={soFar} />
                  {done.length > 0 && <Histogram plans={done} />}
                </>
              )}
            </Card>
          )}
          {order?.equilibrium && (
            <Card title={t.equilibrium()}>
              {equilibrium === null ? (
                <Note>{t.stopped()}</Note>
              ) : (
                <Thinking jobState={equilibrium} doing={t.computing()}>
                  {(solved) => <EquilibriumReport board={order.board} equilibrium={solved} />}
                </Thinking>
              )}
            </Card>
          )}
          {order !== null && walked !== undefined && (
            <Card title={t.walkTree()}>
              <Choices<Strategy>
                label={t.strategy()}
                options={done.map(({ strategy }) => ({
                  value: strategy,
                  label: strategyTitle(strategy),
                }))}
                value={walked.strategy}
                onChange={setChosen}
              />
              <TreeWalk key={walked.strategy} board={order.board} tree={walked.plan.tree} />
            </Card>
          )}
          <ExplainCard />
        </div>
      </main>
    </>
  );
}
