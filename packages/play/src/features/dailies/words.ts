import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";
import { m, t } from "@pegbox/messages/dailies";
import { DAY_MS, dayNumber, formatDate } from "../../frame/history/date.ts";
import type { Streak } from "../../frame/history/streak.ts";

/** Reads a date with its year first: also `2026/3/9` and `2026.03.09`. */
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

export function describeStreak({ current, longest }: Streak): string {
  return t.streak({ current, longest });
}

export function offDayNote(): string {
  return t.offDay();
}
