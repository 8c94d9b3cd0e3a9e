import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-history";
import type { GameHistories } from "@pegbox/play";
import { gameTitle } from "@pegbox/play/catalogue";
import {
  describeUnreadable,
  detailsOf,
  formatMoment,
  type History,
  readHistory,
  type Summary,
} from "@pegbox/play/features/history";
import { type ReactNode, useState } from "react";
import { CardsPage } from "../../frame/CardsPage.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Card, Note } from "../../ui/Card.tsx";
import { Problem, Select } from "../../ui/Fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/Sentence.tsx";
import { SiteLink } from "../../ui/SiteLink.tsx";
import { DeleteDialog } from "./DeleteDialog.tsx";
import { FILTERS, filterFrom, passes, queryOf } from "./filters.ts";
import styles from "./History.module.css";
import { useGames } from "./useGames.ts";

/** Only so many are drawn at a time, so that 10,000 games cost no more than these. */
const PAGE = 50;

export function HistoryPage({ histories }: { histories: GameHistories }): ReactNode {
  const [history, reload] = useGames(readHistory, histories);
  return (
    <CardsPage
      title={web.yourGames()}
      tools={<LinkButton href="/stats">{web.statistics()}</LinkButton>}
    >
      {history?.ok === false && <Problem text={history.error.reason} />}
      {history?.ok && <Games history={history.value} reload={reload} />}
    </CardsPage>
  );
}

function Games({ history, reload }: { history: History; reload(): void }): ReactNode {
  const [filter, setFilter] = useState(() => filterFrom(location.search));
  const [shown, setShown] = useState(PAGE);
  const [deleting, setDeleting] = useState<Summary | null>(null);
  const all = [...history.unfinished, ...history.finished].sort((a, b) => b.playedAt - a.playedAt);
  const games = all.filter((summary) => passes(summary, filter));

  function narrow(name: string, value: string): void {
    const next = { ...filter, [name]: value };
    setFilter(next);
    setShown(PAGE);
    // Coming back from a replay then finds the same list.
    window.history.replaceState(null, "", location.pathname + queryOf(next));
  }

  return (
    <Card title={all.length === 0 ? t.noGames() : t.history()}>
      {all.length === 0 ? (
        <p>
          <Sentence
            words={t.empty}
            parts={{
              play: <SiteLink href="/">{t.playOne()}</SiteLink>,
              bring: <SiteLink href="/settings">{t.importGames()}</SiteLink>,
            }}
          />
        </p>
      ) : (
        <>
          <div className={styles.filters}>
            {FILTERS.map(({ name, label, options }) => (
              <Select
                key={name}
                label={label}
                options={options}
                value={filter[name]}
                onChange={(value) => narrow(name, value)}
              />
            ))}
          </div>
          <div role="status">
            <Note>{t.count({ games: games.length })}</Note>
          </div>
          <ol className={styles.games} aria-label={t.games()}>
            {games.slice(0, shown).map((summary) => (
              <Line
                key={`${summary.game} ${summary.id} ${summary.over}`}
                summary={summary}
                onDelete={() => setDeleting(summary)}
              />
            ))}
          </ol>
          {games.length > shown && (
            <Button onClick={() => setShown(shown + PAGE)}>{t.showMore()}</Button>
          )}
        </>
      )}
      {history.unreadable > 0 && <Note>{describeUnreadable(history.unreadable)}</Note>}
      {deleting !== null && (
        <DeleteDialog
          summary={deleting}
          onClose={() => setDeleting(null)}
          onDeleted={() => {
            setDeleting(null);
            reload();
          }}
        />
      )}
    </Card>
  );
}

const SIGNS = { won: "tick", lost: "cross", drawn: "minus", "gave-up": "minus" } as const;

function Line({ summary, onDelete }: { summary: Summary; onDelete(): void }): ReactNode {
  const { family, id, over, outcome, result, playedAt } = summary;
  const sign = over ? SIGNS[outcome ?? "drawn"] : "forward";
  return (
    <li>
      <SiteLink href={`/${family}${over ? "/replay" : ""}?id=${encodeURIComponent(id)}`}>
        <span className={styles.sign} data-sign={sign}>
          <Icon name={sign} />
        </span>
        <span className={styles.what}>
          <strong>{t.heading({ game: gameTitle(summary.game), result })}</strong>{" "}
          <span>{[formatMoment(playedAt), ...detailsOf(summary)].join(" · ")}</span>
        </span>{" "}
        <span className={styles.go}>{over ? t.replay() : t.goOn()}</span>
      </SiteLink>
      <Button
        look="quiet"
        title={t.delete()}
        aria-label={t.deleteGame({ moment: formatMoment(playedAt) })}
        onClick={onDelete}
      >
        <Icon name="bin" />
      </Button>
    </li>
  );
}
