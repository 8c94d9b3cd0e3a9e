import { inDigits, ok, type Result, refuse, tidy } from "@pegbox/core";
import { m, t } from "@pegbox/messages/terminal-tables";
import { type Departure, departuresOf, type TableConnection } from "@pegbox/tables/client";
import type { LineIO } from "../../frame/plain/lineIO.ts";
import { inEnglish, LEVEL_WORDS, type TypedWords } from "../../frame/plain/typedWords.ts";
import { describeSeats } from "./narrate.ts";

const DONE = ok(null);

const TURKISH: TypedWords = {
  say: "yaz",
  bots: "botlar",
  standin: "vekil",
  back: "dön",
  leave: "ayrıl",
  close: "kapat",
  who: "kim",
};

/** Runs line mode's commands for the table. Its answer is null for a line that is the game's. */
export function createTableCommands(
  connection: TableConnection,
  io: LineIO,
  onLeft: () => void,
): (line: string) => Promise<Result<null> | null> {
  let question: Departure | undefined;

  function askFirst(kind: Departure["kind"]): Result<null> {
    const { table } = connection.snapshot();
    question = table ? departuresOf(table).find((departure) => departure.kind === kind) : undefined;
    if (question === undefined) {
      return table?.seat === null
        ? refuse("spectator", m.onlyWatching())
        : refuse("not-host", m.onlyHost());
    }
    io.say(t.confirm({ question: question.question }));
    return DONE;
  }

  async function depart({ kind }: Departure): Promise<Result<null>> {
    const done = await connection[kind]();
    if (done.ok) onLeft();
    return done;
  }

  return async (line) => {
    const [, first = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(inEnglish(line, TURKISH)) ?? [];
    const word = first.toLowerCase();
    const { table } = connection.snapshot();
    // Only the very next line can say yes.
    const asked = question;
    question = undefined;
    if (asked !== undefined) {
      if (word === "yes") return depart(asked);
      io.say(t.stayed());
      if (word === "no") return DONE;
    }
    switch (word) {
      case "say":
        return connection.say(rest);
      case "bots":
        return connection.seatBots({ bot: tidy(inEnglish(rest, LEVEL_WORDS)) || undefined });
      case "standin":
        return connection.setStandIn(Number(inDigits(tidy(rest))) - 1, true);
      case "back":
        return connection.setStandIn(table?.seat ?? 0, false);
      case "leave":
        return askFirst("leaveTable");
      case "close":
        return askFirst("closeTable");
      case "who":
        if (table !== null) io.say(...describeSeats(table));
        return DONE;
      default:
        return null;
    }
  };
}
