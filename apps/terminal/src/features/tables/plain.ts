import { t } from "@pegbox/messages/terminal-tables";
import { createSignal, until } from "@pegbox/play";
import {
  describeReach,
  describeTable,
  formatLink,
  matchAtTable,
  type SeatCredential,
  type TableAddress,
  tableFacts,
} from "@pegbox/tables/client";
import { reject } from "../../frame/exit.ts";
import type { LineIO } from "../../frame/plain/lineIO.ts";
import { inEnglish } from "../../frame/plain/typedWords.ts";
import type { App } from "../../frame/plugins.ts";
import { describeSeats, narrateTable } from "./narrate.ts";
import { openTable } from "./place.ts";
import { createTableCommands } from "./tableCommands.ts";
import { titleOfTable } from "./tableGame.ts";

/** Input is read ahead, so that chat needs no turn. Past this many lines it waits to be read. */
const MOST_AHEAD = 1000;

interface Typed {
  readonly lines: readonly string[];
  readonly ended: boolean;
}

/** Plays or watches at a table in line mode, until the match or the input ends. */
export async function playTableInLines(
  app: App,
  io: LineIO,
  place: TableAddress | SeatCredential,
): Promise<unknown> {
  const { connection, game, table } = await openTable(app, place);
  const link = formatLink(place);
  const reach =
    table.seat === (table.host ?? 0) && table.status === null ? describeReach(place) : null;
  io.say(
    t.introduction({
      game: titleOfTable(table),
      facts: [...game.facts(table.rules), ...tableFacts(table)],
    }),
    ...describeSeats(table),
    ...(reach === null ? [] : [reach]),
    table.seat === null ? t.watching() : t.commands(),
    t.standing({ state: describeTable(table) }),
  );
  const stopNarrating = narrateTable(connection, io.say);
  const departed = createSignal(false);
  const runTableCommand = createTableCommands(connection, io, () => departed.set(true));

  const typed = createSignal<Typed>({ lines: [], ended: false });
  const drained = ({ lines, ended }: Typed): boolean => ended && lines.length === 0;
  void (async () => {
    for (
      let line = await io.listen();
      line !== null && !/^(quit|exit)$/i.test(inEnglish(line));
      line = await io.listen()
    ) {
      const done = await runTableCommand(line);
      if (done === null)
        typed.set({ ...typed.snapshot(), lines: [...typed.snapshot().lines, line] });
      else if (!done.ok) io.refuse(done.error.reason);
      await until(typed, ({ lines }) => lines.length < MOST_AHEAD);
    }
    typed.set({ ...typed.snapshot(), ended: true });
  })();

  // The clock or a rival may end the match while a question stands.
  void until(connection, (connectionState) => connectionState.table?.status?.over === true).then(
    () => typed.set({ lines: [], ended: true }),
  );

  // The game is given only the lines that the table had no use for.
  const gameIO: LineIO = {
    ...io,
    async ask(question) {
      io.say(question);
      await until(typed, (now) => now.lines.length > 0 || now.ended);
      const [line = null, ...lines] = typed.snapshot().lines;
      typed.set({ ...typed.snapshot(), lines });
      return line;
    },
  };

  // With no input left there is nothing to wait for, unless one came only to watch.
  const idle = createSignal(false);
  const waitFor = (event: Promise<void>): Promise<void> => {
    let waiting = true;
    if (table.seat !== null)
      void until(typed, drained).then(() => setImmediate(() => waiting && idle.set(true)));
    return event.then(() => {
      waiting = false;
    });
  };

  async function play(): Promise<void> {
    await waitFor(until(connection, (connectionState) => connectionState.table?.status != null));
    const { countingDown, startsAt } = connection.snapshot();
    if (countingDown && startsAt !== null) {
      io.say(t.startsIn({ seconds: Math.ceil((startsAt - Date.now()) / 1000) }));
      await until(connection, (connectionState) => !connectionState.countingDown);
      io.say(t.go());
    }
    const handle = matchAtTable(connection);
    await game.playLineMode({ ...handle, settled: () => waitFor(handle.settled()) }, gameIO);
  }

  const gone = until(connection, ({ line }) => line === "gone");
  await Promise.race([play(), until(idle, Boolean), until(departed, Boolean), gone]);
  stopNarrating();
  await connection.close();
  const last = connection.snapshot();
  const over = last.table?.status?.over === true;
  if (last.line === "gone") (last.table?.closed ? io.say : reject)(last.trouble?.reason ?? "");
  else if (departed.snapshot()) io.say(t.left());
  else if (!over && table.seat !== null) io.say(t.seatKept({ link }));
  const rematch = last.table?.rematch;
  if (rematch) io.say(t.rematchAt({ link: formatLink({ ...place, id: rematch }) }));
  return {
    link,
    id: place.id,
    seat: table.seat,
    moves: last.table?.moves,
    over,
    view: last.table?.view,
  };
}
