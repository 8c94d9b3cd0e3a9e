"use client";

import { createCell, titleOf } from "@pegbox/play";
import { useObserved } from "@pegbox/play/react";
import {
  describeLine,
  findSeat,
  joinTable,
  type Ticket,
  type Visit,
  visitTable,
} from "@pegbox/tables/client";
import { type ReactNode, useEffect, useReducer, useState } from "react";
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
  // The answer and the stream may both bring the seat.
  const [joined, setJoined] = useReducer(
    (first: Ticket | null, next: Ticket) => first ?? next,
    null,
  );
  const [visit, setVisit] = useState<Visit | null>(null);

  useEffect(() => {
    const venue = { server: location.origin, id };
    const entering = Promise.resolve(joined ?? findSeat(ticketStore, venue)).then((ticket) => {
      const entered = visitTable(ticketStore, ticket ?? venue);
      setVisit(entered);
      const stops = [shareConnections(entered), entered.close];
      return ticket ? stops : [...stops, watchForSeat(entered, setJoined)];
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

/** A seat that fills may be this browser's own: taken in another tab, or with its answer lost. */
function watchForSeat(visit: Visit, onSeat: (ticket: Ticket) => void): () => void {
  let taken = 0;
  return visit.subscribe(() => {
    const before = taken;
    taken = visit.snapshot().news?.seats.filter((seat) => seat !== null).length ?? 0;
    if (taken <= before) return;
    void findSeat(ticketStore, visit.venue).then((ticket) => ticket && onSeat(ticket));
  });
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
  const [draft] = useState(() => createCell(""));
  if (line === "gone") {
    return (
      <DeadEnd title={news?.closed ? "Table closed" : "No table here"}>
        {describeLine(contact)}
      </DeadEnd>
    );
  }
  const table = news && game && { visit, news, game, draft };
  if (table?.news.status) return <Playing {...table} contact={contact} />;
  return (
    <>
      {line === "lost" && <Warning text={describeLine(contact)} />}
      <Header title={table ? `${titleOf(table.news.game)} table` : "Table"} />
      {table && <Lobby {...table} onJoin={onJoin} />}
    </>
  );
}
