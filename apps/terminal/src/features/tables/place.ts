import { ok, type Result } from "@pegbox/core";
import { t } from "@pegbox/messages/terminal-tables";
import { type Store, until } from "@pegbox/play";
import {
  connectToTable,
  findCredential,
  findSeat,
  joinTable,
  lookAtTable,
  playerName,
  type SeatCredential,
  secureAddressOf,
  type TableAddress,
  type TableConnection,
  type TableSnapshot,
} from "@pegbox/tables/client";
import { beforeLeaving, reject } from "../../frame/exit.ts";
import type { App } from "../../frame/plugins.ts";
import type { TableGame } from "../../frame/tableGame.ts";
import { loadTableGame } from "./tableGame.ts";

export async function usualName(store: Store): Promise<string> {
  return (await playerName.recall(store)) || t.usualName();
}

/** The player's own seat, or else a free one, or else a place to watch from. */
export async function findPlace(
  store: Store,
  link: TableAddress,
  name: string | undefined,
  askName: () => Promise<string>,
): Promise<Result<TableAddress | SeatCredential>> {
  const known = await findCredential(store, link, name);
  if (known !== undefined) return ok(known);
  const server = await secureAddressOf(link.server);
  if (!server.ok) return server;
  const address = { server: server.value, id: link.id };
  const own = await findSeat(store, address, name);
  if (own !== undefined) return ok(own);
  const table = await lookAtTable(address);
  if (!table.ok) return table;
  const { seats, closed } = table.value;
  if (closed || !seats.includes(null)) return ok((await findCredential(store, address)) ?? address);
  const credential = await joinTable(store, address, await askName(), {
    seatPerName: name !== undefined,
  });
  return !credential.ok && credential.error.code === "full" ? ok(address) : credential;
}

export interface OpenedTable {
  readonly connection: TableConnection;
  readonly game: TableGame;
  readonly table: TableSnapshot;
}

/** Waits for the table's first snapshot. The connection is closed on every way out of the program. */
export async function openTable(
  { store, games }: App,
  place: TableAddress | SeatCredential,
): Promise<OpenedTable> {
  const connection = connectToTable(store, place);
  beforeLeaving(connection.close);
  await until(connection, ({ line }) => line !== "connecting");
  const { table, trouble } = connection.snapshot();
  if (table === null || table.closed) {
    await connection.close();
    reject(trouble?.reason ?? "");
  }
  return { connection, table, game: await loadTableGame(games, table.game) };
}
