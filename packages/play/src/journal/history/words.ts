import { plural } from "@pegbox/core";
import { titleOf } from "../../words.ts";
import { localDate } from "../daily/date.ts";
import type { Summary } from "./summary.ts";

/** "2026-03-29 14:05", in local time. */
export function formatMoment(at: number): string {
  const time = new Date(at);
  const clock = [time.getHours(), time.getMinutes()].map((part) => String(part).padStart(2, "0"));
  return `${localDate(at)} ${clock.join(":")}`;
}

/** "Minesweeper race" */
export function gameTitle({ game }: Pick<Summary, "game">): string {
  return titleOf(game);
}

const COMPANY_TAGS = { local: null, online: "online", shared: "one screen", watched: "watched" };

/** What sets a match apart, such as ["daily", "with help"]. */
export function tagsOf({ daily, challenge, company, helped }: Summary): string[] {
  return [
    daily && "daily",
    challenge && "challenge",
    COMPANY_TAGS[company],
    helped && "with help",
  ].filter((tag) => typeof tag === "string");
}

/** Null if there are none. */
export function describeUnreadable(count: number): string | null {
  if (count === 0) return null;
  return `${plural(count, "saved game is", "saved games are")} left out: damaged, or from a newer Pegbox.`;
}
