import { ok, type Result, refuse } from "@pegbox/core";
import { m, t } from "@pegbox/messages/terminal-tables";
import { type Departure, departuresOf, type TableConnection } from "@pegbox/tables/client";
import type { LineIO } from "../../frame/plain/lineIO.ts";
import { describeSeats } from "./narrate.ts";

const DONE = ok(null);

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
    const [, first = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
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
        return connection.seatBots({ bot: rest.toLowerCase() || undefined });
      case "standin":
        return connection.setStandIn(Number(rest) - 1, true);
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
