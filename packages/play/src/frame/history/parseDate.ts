import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { m } from "@pegbox/messages/dailies";
import { DAY_MS, dayNumber, formatDate } from "./date.ts";

/** Reads a date as people type it, and gives it as YYYY-MM-DD. */
export function parseDate(text: string): Result<string> {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(tidy(text));
  if (parts === null) {
    return refuse("bad-date", m.notADate({ text: quote(text) }));
  }
  const date = formatDate(Number(parts[1]), Number(parts[2]), Number(parts[3]));
  // A day past the end of its month rolls over into the next.
  return new Date(dayNumber(date) * DAY_MS).getUTCDate() === Number(parts[3])
    ? ok(date)
    : refuse("bad-date", m.noSuchDay({ date }));
}
