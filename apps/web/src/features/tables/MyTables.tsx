import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/web-host";
import { nameOf } from "@pegbox/play";
import { describeTable, isMyTurn, type OpenTable, openTables } from "@pegbox/tables/client";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { Card, Note } from "../../ui/Card.tsx";
import { credentialStore } from "./credentialStore.ts";
import { TABLE_ROUTE, tablePath } from "./navigation.ts";
import styles from "./tables.module.css";
import { tableTitle } from "./tableTitle.ts";

export function MyTables(): ReactNode {
  const [tables, setTables] = useState<readonly OpenTable[] | null>(null);
  useEffect(() => {
    const look = (): void => void openTables(credentialStore).then(setTables);
    look();
    window.addEventListener("focus", look);
    return () => window.removeEventListener("focus", look);
  }, []);

  return (
    <Card title={t.myTables()}>
      {tables?.length === 0 && <Note>{t.noTables()}</Note>}
      <ul className={styles.list}>
        {tables?.map(({ credential, table }) => (
          <li key={`${credential.id} ${credential.seat}`}>
            <div>
              <Link href={TABLE_ROUTE} as={tablePath(credential.id)} prefetch={false}>
                {table ? tableTitle(table.game) : t.table()}
              </Link>
              <Note>
                {table?.seats.flatMap((seat) => (seat ? say(nameOf(seat.name)) : [])).join(", ")}
              </Note>
            </div>
            <span className={table && isMyTurn(table) ? styles.myTurn : styles.state}>
              {table === null ? t.outOfReach() : describeTable(table)}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
