import type { Result } from "@pegbox/core";
import { createCell, titleOf, until } from "@pegbox/play";
import {
  describeReach,
  describeTable,
  formatLink,
  sittingAt,
  type Ticket,
  tableFacts,
  type Venue,
  type Visit,
} from "@pegbox/tables/client";
import { reject } from "../frame/exit.ts";
import type { House } from "../frame/house.ts";
import type { Talk } from "../frame/plain/talk.ts";
import { describeChanges, describeSeats } from "./narrate.ts";
import { arrive } from "./place.ts";

/** Input is read ahead, so that chat needs no turn. Past this many lines it waits to be read. */
const MOST_AHEAD = 1000;

const WORDS =
  "At any time: say TEXT, who, bots [LEVEL], standin SEAT, back (take your seat back), quit.";

interface Typed {
  readonly lines: readonly string[];
  readonly ended: boolean;
}

/** Sits at a table in line mode, until the match or the input ends. */
export async function sitInLines(
  { store }: House,
  talk: Talk,
  place: Venue | Ticket,
): Promise<unknown> {
  const { visit, game, news } = await arrive(store, place);
  const link = formatLink(place);
  const reach = news.seat === 0 && news.status === null ? describeReach(place) : null;
  talk.say(
    `${titleOf(news.game)} table: ${[...game.facts(news.rules), ...tableFacts(news)].join(", ")}.`,
    ...describeSeats(news),
    ...(reach === null ? [] : [reach]),
    news.seat === null ? "You are watching." : WORDS,
    `${describeTable(news)}.`,
  );
  let told = visit.snapshot();
  visit.subscribe(() => {
    talk.say(...describeChanges(told, visit.snapshot()));
    told = visit.snapshot();
  });

  const typed = createCell<Typed>({ lines: [], ended: false });
  const drained = ({ lines, ended }: Typed): boolean => ended && lines.length === 0;
  void (async () => {
    for (
      let line = await talk.listen();
      line !== null && !/^(quit|exit)$/i.test(line);
      line = await talk.listen()
    ) {
      const done = await doTableWord(visit, talk, line);
      if (done === null) typed.set({ ended: false, lines: [...typed.snapshot().lines, line] });
      else if (!done.ok) talk.refuse(done.error.reason);
      await until(typed, ({ lines }) => lines.length < MOST_AHEAD);
    }
    typed.set({ ...typed.snapshot(), ended: true });
  })();

  // The game is given only the lines that the table had no use for.
  const gameTalk: Talk = {
    ...talk,
    async ask(question) {
      talk.say(question);
      await until(typed, (now) => now.lines.length > 0 || now.ended);
      const [line = null, ...lines] = typed.snapshot().lines;
      typed.set({ ...typed.snapshot(), lines });
      return line;
    },
  };

  // With no input left there is nothing to wait for, unless one came only to watch.
  const idle = createCell(false);
  const waitFor = (event: Promise<void>): Promise<void> => {
    let waiting = true;
    if (news.seat !== null)
      void until(typed, drained).then(() => setImmediate(() => waiting && idle.set(true)));
    return event.then(() => {
      waiting = false;
    });
  };

  async function play(): Promise<void> {
    await waitFor(until(visit, (contact) => contact.news?.status != null));
    const sitting = sittingAt(visit);
    await game.converse({ ...sitting, settled: () => waitFor(sitting.settled()) }, gameTalk);
  }

  await Promise.race([play(), until(idle, Boolean), until(visit, ({ line }) => line === "gone")]);
  await visit.close();
  const last = visit.snapshot();
  if (last.line === "gone") reject(last.reason ?? "");
  const over = last.news?.status?.over === true;
  if (!over && news.seat !== null) talk.say(`Your seat is kept. Go back with: pegbox join ${link}`);
  return {
    link,
    id: place.id,
    seat: news.seat,
    moves: last.news?.moves,
    over,
    view: last.news?.view,
  };
}

/** Null if the line is not for the table. */
async function doTableWord(visit: Visit, talk: Talk, line: string): Promise<Result<null> | null> {
  const [, word = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
  const { news } = visit.snapshot();
  switch (word.toLowerCase()) {
    case "say":
      return visit.say(rest);
    case "bots":
      return visit.seatBots({ bot: rest.toLowerCase() || undefined });
    case "standin":
      return visit.setStandIn(Number(rest) - 1, true);
    case "back":
      return visit.setStandIn(news?.seat ?? 0, false);
    case "who":
      if (news !== null) talk.say(...describeSeats(news));
      return { ok: true, value: null };
    default:
      return null;
  }
}
