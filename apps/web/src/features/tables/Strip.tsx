import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-tables";
import { useSecondsLeft } from "@pegbox/play/react";
import {
  type ConnectionState,
  clockReading,
  clockTarget,
  describeDelivery,
  describeTurn,
  isMyTurn,
  matchAtTable,
  tableRemark,
} from "@pegbox/tables/client";
import { type ReactNode, useEffect, useMemo } from "react";
import { useSounds } from "../../frame/useSounds.ts";
import { Button } from "../../ui/Button.tsx";
import type { TableProps } from "./tableProps.ts";
import styles from "./tables.module.css";
import { tableTitle } from "./tableTitle.ts";

interface StripProps extends TableProps {
  readonly connectionState: ConnectionState;
  onOpen(): void;
}

/** Whose turn it is, the clock, and the latest word from the table. */
export function Strip({ connection, table, connectionState, onOpen }: StripProps): ReactNode {
  const mine = isMyTurn(table);
  const seconds = clockReading(table, useSecondsLeft(clockTarget(connectionState)));
  const delivery = describeDelivery(connectionState);
  const remark = tableRemark(table);
  const { seat } = table;
  useSounds(useMemo(() => matchAtTable(connection), [connection]));

  // The tab's title is all that shows while the player is elsewhere.
  useEffect(() => {
    const game = tableTitle(table.game);
    document.title = web.title({ page: mine ? t.yourTurn({ game }) : game });
  }, [mine, table.game]);

  return (
    <section className={styles.strip} aria-label={t.table()}>
      <span className={mine ? styles.myTurn : styles.turn}>
        <span role="status">{describeTurn(connectionState, table)}</span>
        {seconds !== null && <span role="timer"> · {t.seconds({ seconds })}</span>}
      </span>
      <span className={styles.delivery} aria-live="polite">
        {delivery}
      </span>
      {delivery !== null ? null : seat !== null &&
        table.seats[seat]?.standIn &&
        !table.status?.over ? (
        <Button onClick={() => void connection.setStandIn(seat, false)}>{t.takeBack()}</Button>
      ) : (
        remark !== null && (
          <button type="button" className={styles.remark} aria-live="polite" onClick={onOpen}>
            {remark}
          </button>
        )
      )}
    </section>
  );
}
