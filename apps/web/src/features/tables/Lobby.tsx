import { t } from "@pegbox/messages/web-tables";
import type { Signal } from "@pegbox/play";
import {
  describeTable,
  type TableConnection,
  type TableSnapshot,
  tableFacts,
} from "@pegbox/tables/client";
import type { ReactNode } from "react";
import { Card, Facts, Note } from "../../ui/Card.tsx";
import { Chat } from "./Chat.tsx";
import { Departures } from "./Departures.tsx";
import { Invitation } from "./Invitation.tsx";
import { NameForm } from "./NameForm.tsx";
import { Seats } from "./Seats.tsx";
import type { TableGame } from "./tableGame.ts";
import styles from "./tables.module.css";

/** What every part of a table's page is given. */
export interface TableProps {
  readonly connection: TableConnection;
  readonly table: TableSnapshot;
  readonly game: TableGame;
  /** The chat line being typed. It outlasts the lobby and the dialog. */
  readonly draft: Signal<string>;
}

export function Lobby({
  onJoin,
  ...props
}: TableProps & { onJoin(name: string): Promise<string | null> }): ReactNode {
  const { connection, table, game } = props;
  return (
    <main className={styles.cards}>
      <div>
        {table.seat === null && (
          <Card title={t.invites({ name: table.seats[0]?.name ?? "" })}>
            <NameForm label={t.sitDown()} onSubmit={onJoin} />
            <Note>{t.orWatch()}</Note>
          </Card>
        )}
        <Card title={describeTable(table)}>
          <Facts facts={[...game.facts(table.rules), ...tableFacts(table)]} />
          <Seats {...props} />
          <Departures {...props} />
        </Card>
      </div>
      <div>
        <Card title={t.invite()}>
          <Invitation address={connection.address} />
        </Card>
        <Card title={t.chat()}>
          <Chat {...props} />
        </Card>
      </div>
    </main>
  );
}
