import { t } from "@pegbox/messages/web-tables";
import { createSignal } from "@pegbox/play";
import { useObserved } from "@pegbox/play/react";
import {
  connectToTable,
  describeLine,
  findSeat,
  joinTable,
  type SeatCredential,
  type TableConnection,
} from "@pegbox/tables/client";
import { type ReactNode, useEffect, useReducer, useState } from "react";
import { DeadEnd } from "../../frame/DeadEnd.tsx";
import { Header } from "../../frame/Header.tsx";
import { Warning } from "../../frame/Warning.tsx";
import type { WebGames } from "../../frame/webGame.ts";
import { credentialStore } from "./credentialStore.ts";
import { Lobby } from "./Lobby.tsx";
import { Playing } from "./Playing.tsx";
import { shareConnections } from "./shareConnections.ts";
import { tableTitle } from "./tableTitle.ts";
import { useTableGame } from "./useTableGame.ts";

/** Lets in whoever opens an invite link: to their seat if they have one, and else to watch. */
export function TableEntrance({ games, id }: { games: WebGames; id: string }): ReactNode {
  // The answer and the stream may both bring the seat.
  const [joined, setJoined] = useReducer(
    (first: SeatCredential | null, next: SeatCredential) => first ?? next,
    null,
  );
  const [connection, setConnection] = useState<TableConnection | null>(null);

  useEffect(() => {
    const address = { server: location.origin, id };
    const entering = Promise.resolve(joined ?? findSeat(credentialStore, address)).then(
      (credential) => {
        const entered = connectToTable(credentialStore, credential ?? address);
        setConnection(entered);
        const stops = [shareConnections(entered), entered.close];
        return credential ? stops : [...stops, watchForSeat(entered, setJoined)];
      },
    );
    return () => void entering.then((stops) => stops.map((stop) => stop()));
  }, [id, joined]);

  async function join(name: string): Promise<string | null> {
    const credential = await joinTable(credentialStore, { server: location.origin, id }, name);
    if (!credential.ok) return credential.error.reason;
    setJoined(credential.value);
    return null;
  }

  return connection === null ? (
    <Header title={t.table()} />
  ) : (
    <ConnectedTable games={games} connection={connection} onJoin={join} />
  );
}

/** A seat that fills may be this browser's own: taken in another tab, or with its answer lost. */
function watchForSeat(
  connection: TableConnection,
  onSeat: (credential: SeatCredential) => void,
): () => void {
  let taken = 0;
  return connection.subscribe(() => {
    const before = taken;
    taken = connection.snapshot().table?.seats.filter((seat) => seat !== null).length ?? 0;
    if (taken <= before) return;
    void findSeat(credentialStore, connection.address).then(
      (credential) => credential && onSeat(credential),
    );
  });
}

function ConnectedTable({
  games,
  connection,
  onJoin,
}: {
  games: WebGames;
  connection: TableConnection;
  onJoin(name: string): Promise<string | null>;
}): ReactNode {
  const connectionState = useObserved(connection);
  const { table, line } = connectionState;
  const game = useTableGame(games, table?.game);
  const [draft] = useState(() => createSignal(""));
  if (line === "gone") {
    return (
      <DeadEnd title={table?.closed ? t.closed() : t.noTable()}>
        {describeLine(connectionState)}
      </DeadEnd>
    );
  }
  const props = table && game && { connection, table, game, draft };
  if (props?.table.status) return <Playing {...props} connectionState={connectionState} />;
  return (
    <>
      {line === "lost" && <Warning text={describeLine(connectionState)} />}
      <Header title={props ? t.gameTable({ game: tableTitle(props.table.game) }) : t.table()} />
      {props && <Lobby {...props} onJoin={onJoin} />}
    </>
  );
}
