import { t } from "@pegbox/messages/web-tables";
import { describeTable, tableFacts } from "@pegbox/tables/client";
import type { ReactNode } from "react";
import { Card, Facts, Note } from "../../ui/Card.tsx";
import { Chat } from "./Chat.tsx";
import { Departures } from "./Departures.tsx";
import { Invitation } from "./Invitation.tsx";
import { NameForm } from "./NameForm.tsx";
import { Seats } from "./Seats.tsx";
import type { TableProps } from "./tableProps.ts";
import styles from "./tables.module.css";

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
