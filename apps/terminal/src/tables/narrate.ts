import { plural } from "@pegbox/core";
import {
  type Contact,
  describeLine,
  describeSeat,
  describeTimeOut,
  isMyTurn,
  SENDING,
  type TableNews,
  type Visit,
} from "@pegbox/tables/client";

/** A short turn gets its warning half-way through. */
const WARNING_SECONDS = 10;

/** Says what happens at the table, the game itself aside. Returns the way to stop. */
export function narrateTable(visit: Visit, say: (...lines: string[]) => void): () => void {
  let told = visit.snapshot();
  let warning = planWarning(told, say);
  const stop = visit.subscribe(() => {
    const [before, now] = [told, visit.snapshot()];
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

function ownDeadline({ news, deadline }: Contact): number | null {
  return news !== null && isMyTurn(news) ? deadline : null;
}

function planWarning(contact: Contact, say: (line: string) => void): NodeJS.Timeout | undefined {
  const deadline = ownDeadline(contact);
  if (deadline === null) return undefined;
  const notice = 1000 * Math.min(WARNING_SECONDS, (contact.news?.turnSeconds ?? 0) / 2);
  return setTimeout(
    () => {
      const left = Math.round((deadline - Date.now()) / 1000);
      if (left > 0) say(`You have ${plural(left, "second")} left to move.`);
    },
    Math.max(0, deadline - notice - Date.now()),
  );
}

export function describeSeats(news: TableNews): string[] {
  return news.seats.map((_, seat) => describeOneSeat(news, seat));
}

function describeOneSeat(news: TableNews, seat: number): string {
  const occupant = news.seats[seat] ?? null;
  const name = occupant === null ? "" : `${occupant.name}, `;
  return `Seat ${seat + 1}: ${name}${seat === news.seat && !occupant?.standIn ? "you" : describeSeat(occupant)}.`;
}

function describeChanges(before: Contact, now: Contact): string[] {
  const line =
    now.line === before.line || now.line === "gone" ? [] : [describeLine(now) ?? "Back in touch."];
  if (before.news === null || now.news === null) return line;
  const { news } = now;
  const seats = describeSeats(before.news);
  const heard = before.news.chat.at(-1)?.number ?? 0;
  const timeOut = news.moves === before.news.moves ? null : describeTimeOut(news);
  return [
    ...line,
    ...(now.slow && !before.slow ? [SENDING] : []),
    ...describeSeats(news).filter((text, seat) => text !== seats[seat]),
    ...news.chat
      .filter(({ number }) => number > heard)
      .map(({ seat, text }) => `${news.seats[seat]?.name} says: ${text}`),
    ...(timeOut === null ? [] : [timeOut]),
  ];
}
