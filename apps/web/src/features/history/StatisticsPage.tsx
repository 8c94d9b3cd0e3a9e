"use client";

import { t } from "@pegbox/messages/web";
import {
  describeUnreadable,
  openStatistics,
  type Section,
  type StatisticsSheet,
} from "@pegbox/play/features";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useEffect } from "react";
import { CardsPage } from "../../frame/CardsPage.tsx";
import { runner } from "../../games/mastermind/jobRunner.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { Problem } from "../../ui/Fields.tsx";
import { ChartFigure } from "./charts/ChartFigure.tsx";
import styles from "./Statistics.module.css";
import { useGames } from "./useGames.ts";

export function StatisticsPage(): ReactNode {
  const [sheet] = useGames(openStatistics);
  return (
    <CardsPage
      wide
      title={t.statistics()}
      tools={<LinkButton href="/history">{t.yourGames()}</LinkButton>}
    >
      {sheet?.ok === false && <Problem text={sheet.error.reason} />}
      {sheet?.ok && <Sheet sheet={sheet.value} />}
    </CardsPage>
  );
}

function Sheet({ sheet }: { sheet: StatisticsSheet }): ReactNode {
  const { sections, unreadable } = useObserved(sheet);
  useEffect(() => {
    const shown = new AbortController();
    void sheet.refine(runner, shown.signal);
    return () => shown.abort();
  }, [sheet]);
  return (
    <>
      {sections.map((section) => (
        <GameCard key={section.game} {...section} />
      ))}
      {unreadable > 0 && <Note>{describeUnreadable(unreadable)}</Note>}
    </>
  );
}

function GameCard({ game, title, figures, charts, notes }: Section): ReactNode {
  return (
    <Card title={title}>
      {figures.length > 0 && (
        <dl className={styles.figures}>
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {charts.length > 0 && (
        <div className={styles.charts}>
          {charts.map((chart) => (
            <ChartFigure key={chart.title} chart={chart} />
          ))}
        </div>
      )}
      {notes.length > 0 && <Note>{notes.join(" ")}</Note>}
      {figures.length === 0 && <a href={`/${game}`}>{t.playGame({ game: title })}</a>}
    </Card>
  );
}
