import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/web-tables";
import {
  type ConnectionState,
  matchAtTable,
  offerRematch,
  tableFacts,
} from "@pegbox/tables/client";
import { type ReactNode, useMemo, useState } from "react";
import { Header } from "../../frame/Header.tsx";
import { useKeys } from "../../frame/useKeys.ts";
import { Warning } from "../../frame/Warning.tsx";
import { Button } from "../../ui/Button.tsx";
import { Facts } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Chat } from "./Chat.tsx";
import { Departures } from "./Departures.tsx";
import { Invitation } from "./Invitation.tsx";
import { goToTable } from "./navigation.ts";
import { Seats } from "./Seats.tsx";
import { Strip } from "./Strip.tsx";
import type { TableProps } from "./tableProps.ts";
import styles from "./tables.module.css";
import { tableTitle } from "./tableTitle.ts";

/** The game's own screen, under a strip that tells of the table. */
export function Playing({
  connectionState,
  ...props
}: TableProps & { connectionState: ConnectionState }): ReactNode {
  const { connection, table, game, draft } = props;
  const { unread } = connectionState;
  const handle = useMemo(() => matchAtTable(connection), [connection]);
  // Play may start in the middle of a message, whose rest must not become moves.
  const [dialog, setDialog] = useState<"table" | "chat" | "help" | null>(
    draft.snapshot() === "" ? null : "chat",
  );
  const [leaving, setLeaving] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const close = (): void => setDialog(null);
  // On a phone the keyboard would cover the seats.
  const openTable = (): void =>
    setDialog(matchMedia("(pointer: coarse)").matches ? "table" : "chat");

  async function rematch(): Promise<void> {
    if (leaving) return;
    setLeaving(true);
    const place = await connection.rematch();
    if (place.ok) goToTable(place.value.id);
    else setProblem(place.error.reason);
    setLeaving(place.ok);
  }

  const label = offerRematch(connectionState);
  const again =
    label === null ? undefined : { key: "Enter", label, run: (): void => void rematch() };

  useKeys((key) => {
    const asked = key === "?" ? "help" : key === "/" ? "chat" : null;
    if (asked !== null) setDialog(asked);
    return asked !== null;
  });

  return (
    <>
      <Header title={tableTitle(table.game)}>
        <Button look="quiet" aria-label={common.howToPlay()} onClick={() => setDialog("help")}>
          {common.help()}
        </Button>
        <Button
          aria-label={t.tableAndChat()}
          aria-keyshortcuts="/"
          aria-description={unread > 0 ? t.unread({ unread }) : undefined}
          onClick={openTable}
        >
          {t.table()}
          {unread > 0 && <span className={styles.unread}>{unread}</span>}
        </Button>
      </Header>
      <main className={styles.playing}>
        <Warning text={problem} />
        <Strip {...props} connectionState={connectionState} onOpen={openTable} />
        <game.Match handle={handle} again={again} />
      </main>
      {dialog === "help" && <game.Help onClose={close} />}
      {(dialog === "table" || dialog === "chat") && (
        <Dialog title={t.thisTable()} onClose={close}>
          <Chat {...props} focused={dialog === "chat"} />
          <Seats {...props} />
          <Facts facts={[...game.facts(table.rules), ...tableFacts(table)]} />
          <Invitation address={connection.address} />
          <Departures {...props} />
        </Dialog>
      )}
    </>
  );
}
