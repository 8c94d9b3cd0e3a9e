import type { GameTypes } from "@pegbox/core";
import { type MatchHandle, type MatchSnapshot, until } from "@pegbox/play";
import type { TableSnapshot } from "../protocol.ts";
import type { TableConnection } from "./connection.ts";
import type { ConnectionState } from "./connectionState.ts";
import { isMyTurn } from "./words.ts";

/**
 * A table as a game's screen takes it. Make it once play has started, for the game that the
 * snapshot names. Closing it leaves the connection open.
 */
export function matchAtTable<T extends GameTypes>(connection: TableConnection): MatchHandle<T> {
  let received = connection.snapshot().table;
  let timing = timingOf(connection.snapshot());
  let current: MatchSnapshot<T> = { ...matchSnapshotOf<T>(received), ...timing };

  function snapshot(): MatchSnapshot<T> {
    const { table } = connection.snapshot();
    const now = timingOf(connection.snapshot());
    // Chat and presence change nothing for a game. In a race, a rival's move leaves `moves` as it is.
    const moved = table?.moves !== current.moves || (table.independent && table !== received);
    if (moved && table?.status) current = { ...matchSnapshotOf<T>(table), ...now };
    else if (JSON.stringify(now) !== JSON.stringify(timing)) current = { ...current, ...now };
    [received, timing] = [table, now];
    return current;
  }

  return {
    snapshot,
    subscribe: connection.subscribe,
    send: (move) => connection.move(move),
    settled: () =>
      until(connection, () => {
        const { status, here } = snapshot();
        return status.over || status.toMove.some((seat) => here.includes(seat));
      }),
    noteHelp() {},
    earlier: async () => [],
    screenState: connection.screenState(),
    keepScreenState: connection.keepScreenState,
    close: async () => {},
  };
}

type Timing = Pick<ConnectionState, "sending" | "startsAt" | "clockRunning">;

function timingOf({ table, sending, startsAt, clockRunning }: ConnectionState): Timing {
  return { sending, startsAt, clockRunning: clockRunning && table !== null && isMyTurn(table) };
}

function matchSnapshotOf<T extends GameTypes>(table: TableSnapshot | null): MatchSnapshot<T> {
  if (!table?.status) throw new Error("Play has not started at this table");
  return {
    id: table.id,
    players: table.seats.map((seat) => ({ name: seat?.name ?? "", bot: seat?.bot })),
    here: table.seat === null ? [] : [table.seat],
    viewer: table.seat ?? "spectator",
    view: table.view,
    status: table.status,
    moves: table.moves,
    refereed: true,
    help: [],
    warning: null,
  };
}
