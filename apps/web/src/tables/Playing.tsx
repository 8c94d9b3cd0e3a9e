import { titleOf } from "@pegbox/play";
import { offerRematch, sittingAt, tableFacts } from "@pegbox/tables/client";
import { useRouter } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { Header } from "../frame/Header.tsx";
import { useKeys } from "../frame/useKeys.ts";
import { Warning } from "../frame/Warning.tsx";
import { Button } from "../ui/Button.tsx";
import { Facts } from "../ui/Card.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Chat } from "./Chat.tsx";
import { Invitation } from "./Invitation.tsx";
import type { TableProps } from "./Lobby.tsx";
import { Seats } from "./Seats.tsx";
import { Strip } from "./Strip.tsx";
import styles from "./tables.module.css";

/** The game's own screen, under a strip that tells of the table. */
export function Playing({
  deadline,
  ...table
}: TableProps & { deadline: number | null }): ReactNode {
  const { visit, news, game } = table;
  const router = useRouter();
  const sitting = useMemo(() => sittingAt(visit), [visit]);
  const [dialog, setDialog] = useState<"table" | "help" | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const close = (): void => setDialog(null);

  async function rematch(): Promise<void> {
    const ticket = await visit.rematch();
    if (ticket.ok) router.push(`/table/${ticket.value.id}`);
    else setProblem(ticket.error.reason);
  }

  const label = offerRematch(news);
  const again =
    label === null ? undefined : { key: "Enter", label, run: (): void => void rematch() };

  useKeys((key) => {
    const asked = key === "?" ? "help" : key === "/" ? "table" : null;
    if (asked !== null) setDialog(asked);
    return asked !== null;
  });

  return (
    <>
      <Header title={titleOf(news.game)}>
        <Button look="quiet" aria-label="How to play" onClick={() => setDialog("help")}>
          Help
        </Button>
        <Button
          aria-label="Table and chat"
          aria-keyshortcuts="/"
          onClick={() => setDialog("table")}
        >
          Table
        </Button>
      </Header>
      <main className={styles.playing}>
        <Warning text={problem} />
        <Strip {...table} deadline={deadline} onOpen={() => setDialog("table")} />
        <game.Match sitting={sitting} again={again} />
      </main>
      {dialog === "help" && <game.Help onClose={close} />}
      {dialog === "table" && (
        <Dialog title="This table" onClose={close}>
          <Chat {...table} />
          <Seats {...table} />
          <Facts facts={[...game.facts(news.rules), ...tableFacts(news)]} />
          <Invitation venue={visit.venue} />
        </Dialog>
      )}
    </>
  );
}
