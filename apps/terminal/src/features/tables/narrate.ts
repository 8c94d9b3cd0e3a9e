import { t } from "@pegbox/messages/terminal-tables";
import { nameOf } from "@pegbox/play";
import {
  type ConnectionState,
  describeLine,
  describeSeat,
  describeTimeOut,
  isMyTurn,
  SENDING,
  type TableConnection,
  type TableSnapshot,
} from "@pegbox/tables/client";

/** A short turn gets its warning half-way through. */
const WARNING_SECONDS = 10;

/** Says what happens at the table, the game itself aside. Returns the way to stop. */
export function narrateTable(
  connection: TableConnection,
  say: (...lines: string[]) => void,
): () => void {
  let told = connection.snapshot();
  let warning = planWarning(told, say);
  const stop = connection.subscribe(() => {
    const [before, now] = [told, connection.snapshot()];
    told = now;
    say(...describeChanges(before, now));
    if (ownDeadline(now) === ownDeadline(before)) return;
    clearTimeout(warning);
    warning = planWarning(now, say);
  });
  return () => {
    stop();
    clearTimeout(warning);
  };
}

function ownDeadline({ table, deadline }: ConnectionState): number | null {
  return table !== null && isMyTurn(table) ? deadline : null;
}

function planWarning(
  connectionState: ConnectionState,
  say: (line: string) => void,
): NodeJS.Timeout | undefined {
  const deadline = ownDeadline(connectionState);
  if (deadline === null) return undefined;
  const notice = 1000 * Math.min(WARNING_SECONDS, (connectionState.table?.turnSeconds ?? 0) / 2);
  return setTimeout(
    () => {
      const left = Math.round((deadline - Date.now()) / 1000);
      if (left > 0) say(t.secondsLeft({ seconds: left }));
    },
    Math.max(0, deadline - notice - Date.now()),
  );
}

export function describeSeats(table: TableSnapshot): string[] {
  return table.seats.map((_, seat) => describeOneSeat(table, seat));
}

function describeOneSeat(table: TableSnapshot, seat: number): string {
  const occupant = table.seats[seat] ?? null;
  const number = seat + 1;
  if (occupant === null) return t.emptySeat({ number, state: describeSeat(occupant) });
  const you = seat === table.seat && !occupant.standIn;
  return t.takenSeat({ number, name: nameOf(occupant.name), you, state: describeSeat(occupant) });
}

function describeChanges(before: ConnectionState, now: ConnectionState): string[] {
  const line =
    now.line === before.line || now.line === "gone" ? [] : [describeLine(now) ?? t.backInTouch()];
  if (before.table === null || now.table === null) return line;
  const { table } = now;
  const seats = describeSeats(before.table);
  const heard = before.table.chat.at(-1)?.number ?? 0;
  const timeOut = table.moves === before.table.moves ? null : describeTimeOut(table);
  return [
    ...line,
    ...(now.slow && !before.slow ? [SENDING] : []),
    ...describeSeats(table).filter((text, seat) => text !== seats[seat]),
    ...table.chat
      .filter(({ number }) => number > heard)
      .map(({ seat, text }) => t.says({ name: nameOf(table.seats[seat]?.name ?? ""), text })),
    ...(timeOut === null ? [] : [timeOut]),
  ];
}
