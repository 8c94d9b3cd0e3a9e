import {
  type Contact,
  describeLine,
  describeSeat,
  describeTimeOut,
  type TableNews,
} from "@pegbox/tables/client";

export function describeSeats(news: TableNews): string[] {
  return news.seats.map((_, seat) => describeOneSeat(news, seat));
}

function describeOneSeat(news: TableNews, seat: number): string {
  const occupant = news.seats[seat] ?? null;
  const name = occupant === null ? "" : `${occupant.name}, `;
  return `Seat ${seat + 1}: ${name}${seat === news.seat && !occupant?.standIn ? "you" : describeSeat(occupant)}.`;
}

/** What has happened at the table, the game itself aside. */
export function describeChanges(before: Contact, now: Contact): string[] {
  const line =
    now.line === before.line || now.line === "gone" ? [] : [describeLine(now) ?? "Back in touch."];
  if (before.news === null || now.news === null) return line;
  const { news } = now;
  const seats = describeSeats(before.news);
  const heard = before.news.chat.at(-1)?.number ?? 0;
  const timeOut = news.moves === before.news.moves ? null : describeTimeOut(news);
  return [
    ...line,
    ...describeSeats(news).filter((text, seat) => text !== seats[seat]),
    ...news.chat
      .filter(({ number }) => number > heard)
      .map(({ seat, text }) => `${news.seats[seat]?.name} says: ${text}`),
    ...(timeOut === null ? [] : [timeOut]),
  ];
}
