import { t } from "@pegbox/messages/web";
import type { GameHistories, Store } from "@pegbox/play";
import type { Family } from "@pegbox/play/catalogue";
import { describeUnreadable } from "@pegbox/play/features/history";
import {
  openStatistics,
  type Section,
  type StatisticsSheet,
} from "@pegbox/play/features/statistics";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useEffect } from "react";
import { CardsPage } from "../../frame/CardsPage.tsx";
import type { WebGames } from "../../frame/webGame.ts";

import { LinkButton } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { Problem } from "../../ui/Fields.tsx";
import { SiteLink } from "../../ui/SiteLink.tsx";
import { ChartFigure } from "./charts/ChartFigure.tsx";
import styles from "./Statistics.module.css";
import { useGames } from "./useGames.ts";

interface StatisticsPageProps {
  readonly games: WebGames;
  readonly histories: GameHistories;
}

function openSheet(
  store: Store,
  histories: GameHistories,
  played: readonly Family[],
): Promise<StatisticsSheet> {
  return openStatistics(store, histories, undefined, played);
}

export function StatisticsPage({ games, histories }: StatisticsPageProps): ReactNode {
  const [sheet] = useGames(openSheet, histories);
  return (
    <CardsPage
      wide
      title={t.statistics()}
      tools={<LinkButton href="/history">{t.yourGames()}</LinkButton>}
    >
      {sheet?.ok === false && <Problem text={sheet.error.reason} />}
      {sheet?.ok && <Sheet games={games} sheet={sheet.value} />}
    </CardsPage>
  );
}

function Sheet({ games, sheet }: { games: WebGames; sheet: StatisticsSheet }): ReactNode {
  const { sections, unreadable } = useObserved(sheet);
  useEffect(() => {
    const shown = new AbortController();
    void sheet.refine((family) => games[family].runner(), shown.signal);
    return () => shown.abort();
  }, [games, sheet]);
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
      {figures.length === 0 && <SiteLink href={`/${game}`}>{t.playGame({ game: title })}</SiteLink>}
    </Card>
  );
}
