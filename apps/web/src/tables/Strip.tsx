import { titleOf } from "@pegbox/play";
import { useSecondsLeft } from "@pegbox/play/react";
import { describeTable, isMyTurn, sittingAt, tableRemark } from "@pegbox/tables/client";
import { type ReactNode, useEffect, useMemo } from "react";
import { useSounds } from "../frame/useSounds.ts";
import { Button } from "../ui/Button.tsx";
import type { TableProps } from "./Lobby.tsx";
import styles from "./tables.module.css";

interface StripProps extends TableProps {
  readonly deadline: number | null;
  onOpen(): void;
}

/** Whose turn it is, the clock, and the latest word from the table. */
export function Strip({ visit, news, deadline, onOpen }: StripProps): ReactNode {
  const mine = isMyTurn(news);
  const seconds = useSecondsLeft(deadline);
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
        <span role="status">{describeTable(news)}</span>
        {seconds !== null && <span role="timer"> · {seconds} s</span>}
      </span>
      {seat !== null && news.seats[seat]?.standIn && !news.status?.over ? (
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
