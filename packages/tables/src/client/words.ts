import { listed, plural } from "@pegbox/core";
import { mayActAsHost, mayHandOver, type SeatSnapshot, type TableSnapshot } from "../protocol.ts";
import type { ConnectionState } from "./connectionState.ts";
import type { TableAddress } from "./link.ts";
import { DROPPED_MOVE } from "./moves.ts";
import { BUSY } from "./request.ts";

/** Whether the table waits for this player. In a race it always does, which is no news. */
export function isMyTurn({ status, seat, seats, independent }: TableSnapshot): boolean {
  if (status === null || status.over || seat === null || independent) return false;
  return status.toMove.includes(seat) && seats[seat]?.standIn === false;
}

/** "Your turn", "Waiting for 2 more players" and so on. */
export function describeTable(table: TableSnapshot): string {
  const { status, seats } = table;
  const names = (chosen: readonly number[]): string =>
    listed(chosen.map((seat) => seats[seat]?.name ?? ""));
  if (status === null) {
    return `Waiting for ${plural(seats.filter((seat) => seat === null).length, "more player")}`;
  }
  if (status.over)
    return status.winners.length === 0 ? "Nobody won" : `${names(status.winners)} won`;
  if (table.independent) return "The race is on";
  return isMyTurn(table) ? "Your turn" : `${names(status.toMove)} to move`;
}

/** The state of play, for beside the clock. */
export function describeTurn({ countingDown }: ConnectionState, table: TableSnapshot): string {
  return countingDown ? "Get ready to race" : describeTable(table);
}

/** The time to which the clock on screen counts down. */
export function clockTarget({ countingDown, startsAt, deadline }: ConnectionState): number | null {
  return countingDown ? startsAt : deadline;
}

/** While a result is being read, the clock stands at a whole turn. */
export function clockReading(
  { turnSeconds }: TableSnapshot,
  seconds: number | null,
): number | null {
  return seconds === null ? null : Math.min(seconds, turnSeconds ?? seconds);
}

export function describeSeat(seat: SeatSnapshot | null): string {
  if (seat === null) return "empty";
  if (seat.bot !== undefined) return typeof seat.bot === "string" ? `${seat.bot} bot` : "bot";
  if (seat.left) return "left, bot standing in";
  if (seat.standIn) return "bot standing in";
  return seat.connected ? "connected" : "away";
}

/** What is wrong with the line, or null while it is live. */
export function describeLine({ line, trouble, sending }: ConnectionState): string | null {
  if (line === "live") return null;
  if (line === "connecting") return "Connecting…";
  if (line === "gone") return trouble?.reason ?? null;
  if (trouble?.code === BUSY) return "The server is busy. Trying again…";
  return sending
    ? "Out of touch. Still sending your move…"
    : "Out of touch with the table. Reconnecting…";
}

export const SENDING = "Sending your move…";

/** How this player's line or move is faring, if not well. It comes before any remark. */
export function describeDelivery(connectionState: ConnectionState): string | null {
  return (
    describeLine(connectionState) ??
    (connectionState.slow ? SENDING : connectionState.dropped ? DROPPED_MOVE : null)
  );
}

/** The one thing most worth saying beside the turn: a time-out, an absence, or the latest chat. */
export function tableRemark(table: TableSnapshot): string | null {
  const { seat, seats, status, chat } = table;
  if (table.timedOut !== null) return describeTimeOut(table);
  if (seat !== null && seats[seat]?.standIn) return "A bot is playing for you.";
  const waitedFor = status?.over === false ? status.toMove.filter((other) => other !== seat) : [];
  const away = waitedFor.map((other) => seats[other]).find(isAway);
  if (away) return `${away.name} is away.`;
  const line = chat.at(-1);
  if (line !== undefined) return `${seats[line.seat]?.name}: ${line.text}`;
  return seat === null ? "You are watching." : null;
}

export function describeTimeOut({ timedOut, seat, seats }: TableSnapshot): string | null {
  if (timedOut === null) return null;
  return timedOut === seat
    ? "Your time ran out, so a move was made for you."
    : `${seats[timedOut]?.name}'s time ran out.`;
}

function isAway(seat: SeatSnapshot | null | undefined): boolean {
  return seat?.connected === false && !seat.standIn;
}

/** The label of the way to a rematch. Null until there is one to take. */
export function offerRematch({ table, justEnded }: ConnectionState): string | null {
  if (table?.status?.over !== true || justEnded) return null;
  if (table.seat === null) return table.rematch === null ? null : "Watch the rematch";
  return table.rematch === null ? "Rematch" : "Join the rematch";
}

/** A way to be done with a table before its match is over. */
export interface Departure {
  readonly kind: "leaveTable" | "closeTable";
  readonly label: string;
  /** To be answered first. */
  readonly question: string;
}

export function departuresOf(table: TableSnapshot): Departure[] {
  const { seat, seats, status } = table;
  if (seat === null || status?.over || table.closed) return [];
  const alone = seats.every((other, at) => at === seat || !other || other.bot || other.left);
  const question = alone
    ? "Leave this table? Nobody else is at it, so it will close."
    : status === null
      ? "Leave this table? Your seat will be free for someone else."
      : "Leave this table? A bot will play your seat.";
  const leave: Departure = { kind: "leaveTable", label: "Leave table", question };
  return mayActAsHost(table) ? [leave, CLOSING] : [leave];
}

const CLOSING: Departure = {
  kind: "closeTable",
  label: "Close table",
  question: "Close this table? It ends for everyone, with no result.",
};

export function tableFacts({ turnSeconds }: TableSnapshot): string[] {
  return turnSeconds === null ? [] : [`${plural(turnSeconds, "second")} a turn`];
}

/** A warning if the link would not work on a friend's device. */
export function describeReach({ server }: TableAddress): string | null {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(server).hostname)
    ? "Only this computer can open it. For friends: HOST=0.0.0.0 npm run web"
    : null;
}

/** The seats that this viewer may hand to a bot. */
export function absentSeats(table: TableSnapshot): number[] {
  if (table.status === null || table.status.over) return [];
  return table.seats.flatMap((other, at) => (isAway(other) && mayHandOver(table, at) ? [at] : []));
}
