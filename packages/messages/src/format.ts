// English does without Intl, whose first use takes 30 ms and would double a short command's start-up.
import { language, locale } from "./language.ts";
import { say, text, type Word } from "./message.ts";

const formats = new Map<string, Intl.NumberFormat>();

/** A format is slow to make, and a board of odds needs one for each cell. */
function byIntl(value: number, options: Intl.NumberFormatOptions): string {
  const key = locale() + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale(), options);
  formats.set(key, format);
  return format.format(value);
}

function places(digits: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
}

/** A whole number, with its thousands set apart. */
export function number(count: number): string {
  return language() === "en" ? String(count).replace(/\B(?=(\d{3})+$)/g, ",") : byIntl(count, {});
}

/** 4.34, or 4,34 in Turkish. */
export function decimal(value: number, digits: number): string {
  return language() === "en" ? value.toFixed(digits) : byIntl(value, places(digits));
}

/** A share of 1 as 12.5%, or as %12,5 in Turkish. */
export function percent(share: number, digits = 0): string {
  return language() === "en"
    ? `${(100 * share).toFixed(digits)}%`
    : byIntl(share, { style: "percent", ...places(digits) });
}

/** "a, b and c", "a, b or c", or "a, b, c". */
export function list(words: readonly Word[], joiner: "and" | "or" | "comma" = "and"): string {
  const said = words.map(say);
  if (said.length < 2 || joiner === "comma") return said.join(", ");
  if (language() !== "en") {
    const type = joiner === "and" ? "conjunction" : "disjunction";
    return new Intl.ListFormat(locale(), { type }).format(said);
  }
  const [most, last = ""] = [said.slice(0, -1).join(", "), said.at(-1)];
  return joiner === "and" ? text`${most} and ${last}` : text`${most} or ${last}`;
}

const DAY = { day: "2-digit", month: "2-digit", year: "numeric" } as const;
const dateFormats = new Map<string, Intl.DateTimeFormat>();

function dateByIntl(date: Date, options: Intl.DateTimeFormatOptions): string {
  const key = locale() + JSON.stringify(options);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  dateFormats.set(key, format);
  return format.format(date);
}

/** "2026-03-29" as it is, or 29.03.2026 in Turkish. */
export function calendarDate(date: string): string {
  return language() === "en" ? date : dateByIntl(new Date(date), { ...DAY, timeZone: "UTC" });
}

/** The day alone: 03-29, or 29 Mar in Turkish. */
export function dayOfYear(date: string): string {
  if (language() === "en") return date.slice(5);
  return dateByIntl(new Date(date), { day: "numeric", month: "short", timeZone: "UTC" });
}

/** The local date and time: 29.03.2026 14:05 in Turkish. */
export function moment(at: number): string {
  return dateByIntl(new Date(at), { ...DAY, hour: "2-digit", minute: "2-digit" });
}

/** Which case of a plural a count takes. */
export function plural(count: number): Intl.LDMLPluralRule {
  return new Intl.PluralRules(locale()).select(count);
}

/** Words in capitals. In Turkish, i becomes İ. Notation and the names of keys are not words. */
export function capitals(words: string): string {
  return language() === "en" ? words.toUpperCase() : words.toLocaleUpperCase(locale());
}
