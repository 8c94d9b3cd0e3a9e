import { ok, quote, type Result, refuse, tidy } from "@pegbox/core";

const DAY_MS = 86_400_000;

/** The calendar date on this device, as YYYY-MM-DD. */
export function localDate(at: number = Date.now()): string {
  const time = new Date(at);
  return formatDate(time.getFullYear(), time.getMonth() + 1, time.getDate());
}

function formatDate(year: number, month: number, day: number): string {
  const pad = (part: number, digits: number): string => String(part).padStart(digits, "0");
  return `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}`;
}

/** Days since 1970. They are counted in UTC, where none is 23 or 25 hours long. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}

/** Reads a date with its year first: also `2026/3/9` and `2026.03.09`. */
export function parseDate(text: string): Result<string> {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(tidy(text));
  if (parts === null) {
    return refuse("bad-date", `${quote(text)} is not a date of the form YYYY-MM-DD.`);
  }
  const date = formatDate(Number(parts[1]), Number(parts[2]), Number(parts[3]));
  // A day past the end of its month rolls over into the next.
  return new Date(dayNumber(date) * DAY_MS).getUTCDate() === Number(parts[3])
    ? ok(date)
    : refuse("bad-date", `The calendar has no day ${date}.`);
}
