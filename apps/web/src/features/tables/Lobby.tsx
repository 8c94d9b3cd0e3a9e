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
          <Card title={`${table.seats[0]?.name} invites you`}>
            <NameForm label="Sit down" onSubmit={onJoin} />
            <Note>Or stay as you are, and watch.</Note>
          </Card>
        )}
        <Card title={describeTable(table)}>
          <Facts facts={[...game.facts(table.rules), ...tableFacts(table)]} />
          <Seats {...props} />
          <Departures {...props} />
        </Card>
      </div>
      <div>
        <Card title="Invite friends">
          <Invitation address={connection.address} />
        </Card>
        <Card title="Chat">
          <Chat {...props} />
        </Card>
      </div>
    </main>
  );
}
