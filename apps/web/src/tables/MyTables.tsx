"use client";

import { titleOf } from "@pegbox/play";
import { describeTable, isMyTurn, type OpenTable, openTables } from "@pegbox/tables/client";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { Card, Note } from "../ui/Card.tsx";
import styles from "./tables.module.css";
import { ticketStore } from "./ticketStore.ts";

export function MyTables(): ReactNode {
  const [tables, setTables] = useState<readonly OpenTable[] | null>(null);
  useEffect(() => {
    const look = (): void => void openTables(ticketStore).then(setTables);
    look();
    window.addEventListener("focus", look);
    return () => window.removeEventListener("focus", look);
  }, []);

  return (
    <Card title="My open tables">
      {tables?.length === 0 && <Note>You have no seat at an unfinished table.</Note>}
      <ul className={styles.list}>
        {tables?.map(({ ticket, news }) => (
          <li key={`${ticket.id} ${ticket.seat}`}>
            <div>
              <Link href={`/table/${ticket.id}`} prefetch={false}>
                {titleOf(news?.game ?? "table")}
              </Link>
              <Note>{news?.seats.flatMap((seat) => seat?.name ?? []).join(", ")}</Note>
            </div>
            <span className={news && isMyTurn(news) ? styles.myTurn : styles.state}>
              {news === null ? "Out of reach" : describeTable(news)}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
