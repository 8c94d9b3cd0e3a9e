import { listed, plural } from "@pegbox/core";
import type { SeatNews, TableNews } from "../protocol.ts";
import type { Venue } from "./link.ts";
import type { Contact } from "./visit.ts";

/** Whether the table waits for this player. In a race it always does, which is no news. */
export function isMyTurn({ status, seat, seats, independent }: TableNews): boolean {
  if (status === null || status.over || seat === null || independent) return false;
  return status.toMove.includes(seat) && seats[seat]?.standIn === false;
}

/** "Your turn", "Waiting for 2 more players" and so on. */
export function describeTable(news: TableNews): string {
  const { status, seats } = news;
  const names = (chosen: readonly number[]): string =>
    listed(chosen.map((seat) => seats[seat]?.name ?? ""));
  if (status === null) {
    return `Waiting for ${plural(seats.filter((seat) => seat === null).length, "more player")}`;
  }
  if (status.over)
    return status.winners.length === 0 ? "Nobody won" : `${names(status.winners)} won`;
  if (news.independent) return "The race is on";
  return isMyTurn(news) ? "Your turn" : `${names(status.toMove)} to move`;
}

export function describeSeat(seat: SeatNews | null): string {
  if (seat === null) return "empty";
  if (seat.bot !== undefined) return typeof seat.bot === "string" ? `${seat.bot} bot` : "bot";
  if (seat.standIn) return "bot standing in";
  return seat.connected ? "connected" : "away";
}

/** What is wrong with the line, or null while it is live. */
export function describeLine({ line, reason }: Contact): string | null {
  if (line === "live") return null;
  if (line === "gone") return reason;
  return line === "lost" ? "Out of touch with the table. Reconnecting…" : "Connecting…";
}

/** The one thing most worth saying beside the turn: a time-out, an absence, or the latest chat. */
export function tableRemark(news: TableNews): string | null {
  const { seat, seats, status, chat } = news;
  if (news.timedOut !== null) return describeTimeOut(news);
  if (seat !== null && seats[seat]?.standIn) return "A bot is playing for you.";
  const waitedFor = status?.over === false ? status.toMove.filter((other) => other !== seat) : [];
  const away = waitedFor.map((other) => seats[other]).find(isAway);
  if (away) return `${away.name} is away.`;
  const line = chat.at(-1);
  if (line !== undefined) return `${seats[line.seat]?.name}: ${line.text}`;
  return seat === null ? "You are watching." : null;
}

export function describeTimeOut({ timedOut, seat, seats }: TableNews): string | null {
  if (timedOut === null) return null;
  return timedOut === seat
    ? "Your time ran out, so a move was made for you."
    : `${seats[timedOut]?.name}'s time ran out.`;
}

function isAway(seat: SeatNews | null | undefined): boolean {
  return seat?.connected === false && !seat.standIn;
}

/** The label of the way to a rematch. Null until a player has one to take. */
export function offerRematch({ seat, status, rematch }: TableNews): string | null {
  if (seat === null || status?.over !== true) return null;
  return rematch === null ? "Rematch" : "Join the rematch";
}

export function tableFacts({ turnSeconds }: TableNews): string[] {
  return turnSeconds === null ? [] : [`${plural(turnSeconds, "second")} a turn`];
}

/** A warning if the link would not work on a friend's device. */
export function describeReach({ server }: Venue): string | null {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(server).hostname)
    ? "Only this computer can open it. For friends: HOST=0.0.0.0 npm run web"
    : null;
}

/** The seats that this viewer, as host, may hand to a bot. */
export function absentSeats({ seat, seats, status }: TableNews): number[] {
  if (seat !== 0 || status === null || status.over) return [];
  return seats.flatMap((other, at) => (at !== seat && isAway(other) ? [at] : []));
}
