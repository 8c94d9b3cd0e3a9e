import { plural } from "@pegbox/core";
import { createCell, titleOf, until } from "@pegbox/play";
import {
  describeReach,
  describeTable,
  formatLink,
  sittingAt,
  type Ticket,
  tableFacts,
  type Venue,
} from "@pegbox/tables/client";
import { reject } from "../frame/exit.ts";
import type { House } from "../frame/house.ts";
import type { Talk } from "../frame/plain/talk.ts";
import { describeSeats, narrateTable } from "./narrate.ts";
import { arrive } from "./place.ts";
import { createTableWords, WORDS } from "./tableWords.ts";

/** Input is read ahead, so that chat needs no turn. Past this many lines it waits to be read. */
const MOST_AHEAD = 1000;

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
  const reach =
    news.seat === (news.host ?? 0) && news.status === null ? describeReach(place) : null;
  talk.say(
    `${titleOf(news.game)} table: ${[...game.facts(news.rules), ...tableFacts(news)].join(", ")}.`,
    ...describeSeats(news),
    ...(reach === null ? [] : [reach]),
    news.seat === null ? "You are watching." : WORDS,
    `${describeTable(news)}.`,
  );
  const stopNarrating = narrateTable(visit, talk.say);
  const departed = createCell(false);
  const doTableWord = createTableWords(visit, talk, () => departed.set(true));

  const typed = createCell<Typed>({ lines: [], ended: false });
  const drained = ({ lines, ended }: Typed): boolean => ended && lines.length === 0;
  void (async () => {
    for (
      let line = await talk.listen();
      line !== null && !/^(quit|exit)$/i.test(line);
      line = await talk.listen()
    ) {
      const done = await doTableWord(line);
      if (done === null)
        typed.set({ ...typed.snapshot(), lines: [...typed.snapshot().lines, line] });
      else if (!done.ok) talk.refuse(done.error.reason);
      await until(typed, ({ lines }) => lines.length < MOST_AHEAD);
    }
    typed.set({ ...typed.snapshot(), ended: true });
  })();

  // The clock or a rival may end the match while a question stands.
  void until(visit, (contact) => contact.news?.status?.over === true).then(() =>
    typed.set({ lines: [], ended: true }),
  );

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
    const { countingDown, startsAt } = visit.snapshot();
    if (countingDown && startsAt !== null) {
      talk.say(
        `The race starts in ${plural(Math.ceil((startsAt - Date.now()) / 1000), "second")}.`,
      );
      await until(visit, (contact) => !contact.countingDown);
      talk.say("Go!");
    }
    const sitting = sittingAt(visit);
    await game.converse({ ...sitting, settled: () => waitFor(sitting.settled()) }, gameTalk);
  }

  const gone = until(visit, ({ line }) => line === "gone");
  await Promise.race([play(), until(idle, Boolean), until(departed, Boolean), gone]);
  stopNarrating();
  await visit.close();
  const last = visit.snapshot();
  const over = last.news?.status?.over === true;
  if (last.line === "gone") (last.news?.closed ? talk.say : reject)(last.trouble?.reason ?? "");
  else if (departed.snapshot()) talk.say("You have left the table.");
  else if (!over && news.seat !== null)
    talk.say(`Your seat is kept. Go back with: pegbox join ${link}`);
  const rematch = last.news?.rematch;
  if (rematch) talk.say(`The rematch is at ${formatLink({ ...place, id: rematch })}`);
  return {
    link,
    id: place.id,
    seat: news.seat,
    moves: last.news?.moves,
    over,
    view: last.news?.view,
  };
}
