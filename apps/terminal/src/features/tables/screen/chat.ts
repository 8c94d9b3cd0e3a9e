import { printable } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/terminal-tables";
import { nameOf } from "@pegbox/play";
import type { TableSnapshot } from "@pegbox/tables/client";
import { useEffect, useState } from "react";
import type { Size } from "../../../frame/screen/terminal.ts";
import { widthOf, wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";

const LONGEST_NAME = 12;
/** How long a line stays in a window that has no room for a log. */
const PASSING_MS = 20_000;

export const CHAT_COLUMNS = 36;
const STRIP_LINES = 3;

/** A column beside the game, a strip below it, or a single passing line. */
export function placeOfChat({ columns, rows }: Size): "column" | "strip" | "line" {
  return columns >= 120 + CHAT_COLUMNS ? "column" : rows >= 30 ? "strip" : "line";
}

/** What was said, oldest first. A long name is cut, so that it leaves room for the words. */
function saidAt({ chat, seats }: TableSnapshot): string[] {
  return chat.map(({ seat, text }) => {
    const name = [...printable(say(nameOf(seats[seat]?.name ?? "")))];
    const short = name.length > LONGEST_NAME ? [...name.slice(0, LONGEST_NAME - 1), "…"] : name;
    return t.chatLine({ name: tone.accent(short.join("")), text: printable(text) });
  });
}

/** A heading over exactly `rows` lines, which end with the newest. */
export function chatLog(table: TableSnapshot, width: number, rows = STRIP_LINES): string[] {
  const empty = tone.quiet(t.noChat({ seated: table.seat !== null }));
  const said = (table.chat.length === 0 ? [empty] : saidAt(table)).flatMap((line) =>
    wrap(line, width),
  );
  const heading = `${tone.quiet("──")} ${tone.strong(t.chat())} `;
  const shown = said.slice(-rows);
  return [
    heading + tone.quiet("─".repeat(Math.max(0, width - widthOf(heading)))),
    ...Array.from({ length: rows }, (_, row) => shown[row] ?? ""),
  ];
}

export function chatColumn(table: TableSnapshot, rows: number): string[] {
  return chatLog(table, CHAT_COLUMNS - 3, rows - 1).map(
    (line, row) => tone.quiet(row === 0 ? "╭─" : "│ ") + line,
  );
}

/** The newest line, for a while after it comes. One that was there from the first must be unread. */
export function usePassingLine(table: TableSnapshot, unread: number): string[] {
  const newest = table.chat.at(-1)?.number ?? 0;
  const [passed, setPassed] = useState(unread > 0 ? 0 : newest);
  useEffect(() => {
    const timeout = setTimeout(setPassed, PASSING_MS, newest);
    return () => clearTimeout(timeout);
  }, [newest]);
  return newest > passed ? saidAt(table).slice(-1) : [];
}
