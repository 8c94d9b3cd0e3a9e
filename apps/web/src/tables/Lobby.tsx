import type { Cell } from "@pegbox/play";
import { describeTable, type TableNews, tableFacts, type Visit } from "@pegbox/tables/client";
import type { ReactNode } from "react";
import { Card, Facts, Note } from "../ui/Card.tsx";
import { Chat } from "./Chat.tsx";
import { Departures } from "./Departures.tsx";
import { Invitation } from "./Invitation.tsx";
import { NameForm } from "./NameForm.tsx";
import { Seats } from "./Seats.tsx";
import type { TableGame } from "./tableGame.ts";
import styles from "./tables.module.css";

/** What every part of a table's page is given. */
export interface TableProps {
  readonly visit: Visit;
  readonly news: TableNews;
  readonly game: TableGame;
  /** The chat line being typed. It outlasts the lobby and the dialog. */
  readonly draft: Cell<string>;
}

export function Lobby({
  onJoin,
  ...table
}: TableProps & { onJoin(name: string): Promise<string | null> }): ReactNode {
  const { visit, news, game } = table;
  return (
    <main className={styles.cards}>
      <div>
        {news.seat === null && (
          <Card title={`${news.seats[0]?.name} invites you`}>
            <NameForm label="Sit down" onSubmit={onJoin} />
            <Note>Or stay as you are, and watch.</Note>
          </Card>
        )}
        <Card title={describeTable(news)}>
          <Facts facts={[...game.facts(news.rules), ...tableFacts(news)]} />
          <Seats {...table} />
          <Departures {...table} />
        </Card>
      </div>
      <div>
        <Card title="Invite friends">
          <Invitation venue={visit.venue} />
        </Card>
        <Card title="Chat">
          <Chat {...table} />
        </Card>
      </div>
    </main>
  );
}
