import { titleOf } from "@pegbox/play";
import { useSecondsLeft } from "@pegbox/play/react";
import {
  type Contact,
  clockReading,
  clockTarget,
  describeDelivery,
  describeTurn,
  isMyTurn,
  sittingAt,
  tableRemark,
} from "@pegbox/tables/client";
import { type ReactNode, useEffect, useMemo } from "react";
import { useSounds } from "../frame/useSounds.ts";
import { Button } from "../ui/Button.tsx";
import type { TableProps } from "./Lobby.tsx";
import styles from "./tables.module.css";

interface StripProps extends TableProps {
  readonly contact: Contact;
  onOpen(): void;
}

/** Whose turn it is, the clock, and the latest word from the table. */
export function Strip({ visit, news, contact, onOpen }: StripProps): ReactNode {
  const mine = isMyTurn(news);
  const seconds = clockReading(news, useSecondsLeft(clockTarget(contact)));
  const delivery = describeDelivery(contact);
  const remark = tableRemark(news);
  const { seat } = news;
  useSounds(useMemo(() => sittingAt(visit), [visit]));

  // The tab's title is all that shows while the player is elsewhere.
  useEffect(() => {
    document.title = `${mine ? "● Your turn · " : ""}${titleOf(news.game)} · Pegbox`;
  }, [mine, news.game]);

  return (
    <section className={styles.strip} aria-label="Table">
      <span className={mine ? styles.myTurn : styles.turn}>
        <span role="status">{describeTurn(contact, news)}</span>
        {seconds !== null && <span role="timer"> · {seconds} s</span>}
      </span>
      <span className={styles.delivery} aria-live="polite">
        {delivery}
      </span>
      {delivery !== null ? null : seat !== null &&
        news.seats[seat]?.standIn &&
        !news.status?.over ? (
        <Button onClick={() => void visit.setStandIn(seat, false)}>Take my seat back</Button>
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
