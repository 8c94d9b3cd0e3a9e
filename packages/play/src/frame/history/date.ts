export const DAY_MS = 86_400_000;

/** The calendar date on this device, as YYYY-MM-DD. */
export function localDate(at: number = Date.now()): string {
  const time = new Date(at);
  return formatDate(time.getFullYear(), time.getMonth() + 1, time.getDate());
}

export function formatDate(year: number, month: number, day: number): string {
  const pad = (part: number, digits: number): string => String(part).padStart(digits, "0");
  return `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}`;
}

/** Days since 1970. They are counted in UTC, where none is 23 or 25 hours long. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}
