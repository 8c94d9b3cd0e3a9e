"use client";

import { titleOf } from "@pegbox/play";
import { useObserved } from "@pegbox/play/react";
import {
  describeLine,
  findTicket,
  joinTable,
  type Ticket,
  type Visit,
  visitTable,
} from "@pegbox/tables/client";
import { type ReactNode, useEffect, useState } from "react";
import { DeadEnd } from "../frame/DeadEnd.tsx";
import { Header } from "../frame/Header.tsx";
import { Warning } from "../frame/Warning.tsx";
import { useTableGame } from "./games.ts";
import { Lobby } from "./Lobby.tsx";
import { Playing } from "./Playing.tsx";
import { shareConnections } from "./shareConnections.ts";
import { ticketStore } from "./ticketStore.ts";

/** Lets in whoever opens an invite link: to their seat if they have one, and else to watch. */
export function TableDoor({ id }: { id: string }): ReactNode {
  const [joined, setJoined] = useState<Ticket | null>(null);
  const [visit, setVisit] = useState<Visit | null>(null);

  useEffect(() => {
    const venue = { server: location.origin, id };
    const entering = Promise.resolve(joined ?? findTicket(ticketStore, venue)).then((ticket) => {
      const entered = visitTable(ticketStore, ticket ?? venue);
      setVisit(entered);
      return [shareConnections(entered), entered.close];
    });
    return () => void entering.then((stops) => stops.map((stop) => stop()));
  }, [id, joined]);

  async function join(name: string): Promise<string | null> {
    const ticket = await joinTable(ticketStore, { server: location.origin, id }, name);
    if (!ticket.ok) return ticket.error.reason;
    setJoined(ticket.value);
    return null;
  }

  return visit === null ? <Header title="Table" /> : <Room visit={visit} onJoin={join} />;
}

function Room({
  visit,
  onJoin,
}: {
  visit: Visit;
  onJoin(name: string): Promise<string | null>;
}): ReactNode {
  const contact = useObserved(visit);
  const { news, line } = contact;
  const game = useTableGame(news?.game);
  if (line === "gone") return <DeadEnd title="No table here">{describeLine(contact)}</DeadEnd>;
  return (
    <>
      {line === "lost" && <Warning text={describeLine(contact)} />}
      {news === null || game === null ? (
        <Header title="Table" />
      ) : news.status === null ? (
        <>
          <Header title={`${titleOf(news.game)} table`} />
          <Lobby visit={visit} news={news} game={game} onJoin={onJoin} />
        </>
      ) : (
        <Playing visit={visit} news={news} deadline={contact.deadline} game={game} />
      )}
    </>
  );
}
