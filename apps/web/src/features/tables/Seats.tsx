import type { Result } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/web-tables";
import { nameOf } from "@pegbox/play";
import { absentSeats, describeSeat, mayActAsHost } from "@pegbox/tables/client";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Choices, Problem } from "../../ui/Fields.tsx";
import type { TableProps } from "./tableProps.ts";
import styles from "./tables.module.css";

/** Who sits where, and what can be done about it. */
export function Seats({ connection, table, game }: TableProps): ReactNode {
  const [bot, setBot] = useState(game.bots?.[1]?.value);
  const [problem, setProblem] = useState<string | null>(null);
  const filling = mayActAsHost(table) && table.status === null;
  const report = (done: Promise<Result<null>>): void =>
    void done.then((result) => setProblem(result.ok ? null : result.error.reason));

  return (
    <>
      <ol className={styles.list} aria-label={t.seats()}>
        {[...table.seats.entries()].map(([seat, occupant]) => (
          <li key={seat}>
            <span className={styles.lamp} data-on={occupant?.connected === true} />
            <div>
              <b>{occupant ? say(nameOf(occupant.name)) : t.seat({ number: seat + 1 })}</b>{" "}
              {seat === table.seat && t.you()}
            </div>
            <span className={styles.state}>{describeSeat(occupant)}</span>
            {filling && occupant === null && table.seats.length > 2 && (
              <Button onClick={() => report(connection.seatBots({ seat, bot }))}>
                {t.seatBot()}
              </Button>
            )}
            {absentSeats(table).includes(seat) && (
              <Button onClick={() => report(connection.setStandIn(seat, true))}>
                {t.handToBot()}
              </Button>
            )}
          </li>
        ))}
      </ol>
      {filling && game.bots && (
        <Choices
          label={t.bots()}
          options={game.bots}
          value={bot}
          onChange={(chosen) => setBot(chosen)}
        />
      )}
      {filling && (
        <Button look="primary" onClick={() => report(connection.seatBots({ bot }))}>
          {t.fill()}
        </Button>
      )}
      <Problem text={problem} />
    </>
  );
}
