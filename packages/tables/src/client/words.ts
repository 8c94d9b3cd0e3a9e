import type { Word } from "@pegbox/messages";
import { t } from "@pegbox/messages/tables-status";
import { nameOf } from "@pegbox/play";
import { mayActAsHost, mayHandOver, type SeatSnapshot, type TableSnapshot } from "../protocol.ts";
import type { ConnectionState } from "./connectionState.ts";
import type { TableAddress } from "./link.ts";
import { BUSY } from "./request.ts";

/** Whether the table waits for this player. In a race it always does, which is not worth saying. */
export function isMyTurn({ status, seat, seats, independent }: TableSnapshot): boolean {
  if (status === null || status.over || seat === null || independent) return false;
  return status.toMove.includes(seat) && seats[seat]?.standIn === false;
}

function nameIn(seat: SeatSnapshot | null | undefined): Word {
  return nameOf(seat?.name ?? "");
}

/** "Your turn", "Waiting for 2 more players" and so on. */
export function describeTable(table: TableSnapshot): string {
  const { status, seats } = table;
  const namesOf = (chosen: readonly number[]): Word[] => chosen.map((seat) => nameIn(seats[seat]));
  if (status === null) {
    return t.waitingFor({ count: seats.filter((seat) => seat === null).length });
  }
  if (status.over)
    return status.winners.length === 0 ? t.nobodyWon() : t.won({ names: namesOf(status.winners) });
  if (table.independent) return t.racing();
  return isMyTurn(table) ? t.yourTurn() : t.toMove({ names: namesOf(status.toMove) });
}

/** The state of play, for beside the clock. */
export function describeTurn({ countingDown }: ConnectionState, table: TableSnapshot): string {
  return countingDown ? t.getReady() : describeTable(table);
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
  if (seat === null) return t.empty();
  if (seat.bot !== undefined)
    return typeof seat.bot === "string" ? t.botOfLevel({ level: seat.bot }) : t.bot();
  if (seat.left) return t.left();
  if (seat.standIn) return t.standIn();
  return seat.connected ? t.connected() : t.away();
}

/** What is wrong with the connection, or null while it is live. */
export function describeLine({ line, trouble, sending }: ConnectionState): string | null {
  if (line === "live") return null;
  if (line === "connecting") return t.connecting();
  if (line === "gone") return trouble?.reason ?? null;
  if (trouble?.code === BUSY) return t.busy();
  return sending ? t.lostWhileSending() : t.lost();
}

export const SENDING: string = t.sending();

/** How this player's connection or move is faring, if not well. It comes before any remark. */
export function describeDelivery(connectionState: ConnectionState): string | null {
  return (
    describeLine(connectionState) ??
    (connectionState.slow ? SENDING : connectionState.dropped ? t.dropped() : null)
  );
}

/** The one thing most worth saying beside the turn: a time-out, an absence, or the latest chat. */
export function tableRemark(table: TableSnapshot): string | null {
  const { seat, seats, status, chat } = table;
  if (table.timedOut !== null) return describeTimeOut(table);
  if (seat !== null && seats[seat]?.standIn) return t.botPlaysForYou();
  const waitedFor = status?.over === false ? status.toMove.filter((other) => other !== seat) : [];
  const away = waitedFor.map((other) => seats[other]).find(isAway);
  if (away) return t.isAway({ name: nameIn(away) });
  const line = chat.at(-1);
  if (line !== undefined) return t.chatLine({ name: nameIn(seats[line.seat]), text: line.text });
  return seat === null ? t.watching() : null;
}

export function describeTimeOut({ timedOut, seat, seats }: TableSnapshot): string | null {
  if (timedOut === null) return null;
  return timedOut === seat ? t.youTimedOut() : t.timedOut({ name: nameIn(seats[timedOut]) });
}

function isAway(seat: SeatSnapshot | null | undefined): boolean {
  return seat?.connected === false && !seat.standIn;
}

/** The label of the way to a rematch. Null until there is one to take. */
export function offerRematch({ table, justEnded }: ConnectionState): string | null {
  if (table?.status?.over !== true || justEnded) return null;
  if (table.seat === null) return table.rematch === null ? null : t.watchRematch();
  return table.rematch === null ? t.rematch() : t.joinRematch();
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
    ? t.askLeaveAlone()
    : status === null
      ? t.askLeaveLobby()
      : t.askLeavePlay();
  const leave: Departure = { kind: "leaveTable", label: t.leave(), question };
  return mayActAsHost(table) ? [leave, CLOSING] : [leave];
}

const CLOSING: Departure = {
  kind: "closeTable",
  label: t.close(),
  question: t.askClose(),
};

export function tableFacts({ turnSeconds }: TableSnapshot): string[] {
  return turnSeconds === null ? [] : [t.turnLength({ seconds: turnSeconds })];
}

/** A warning if the link would not work on a friend's device. */
export function describeReach({ server }: TableAddress): string | null {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(server).hostname) ? t.localOnly() : null;
}

/** The seats that this viewer may hand to a bot. */
export function absentSeats(table: TableSnapshot): number[] {
  if (table.status === null || table.status.over) return [];
  return table.seats.flatMap((other, at) => (isAway(other) && mayHandOver(table, at) ? [at] : []));
}
