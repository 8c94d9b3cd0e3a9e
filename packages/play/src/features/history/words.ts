import { listed, plural } from "@pegbox/core";
import { titleOf } from "../../frame/words.ts";
import { localDate } from "../dailies/date.ts";
import type { Summary, Winner } from "./summary.ts";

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
export function tagsOf(summary: Summary): string[] {
  const { daily, challenge, company, helped, helpedPlayers, setter } = summary;
  return [
    daily && "daily",
    challenge && "challenge",
    COMPANY_TAGS[company],
    helpedPlayers.length > 0 ? `with help for ${listed(helpedPlayers)}` : helped && "with help",
    setter && `${setter} setter`,
  ].filter((tag) => typeof tag === "string");
}

/** "Winner: Player 2". Null for a match that goes on, or that nobody won. */
export function describeWinners({ winners }: Summary): string | null {
  if (winners.length === 0) return null;
  const names = listed(winners.map(winnerName));
  return winners.length === 1 ? `Winner: ${names}` : `Winners: ${names}`;
}

function winnerName({ name, own, by }: Winner): string {
  if (by === "autoplay") return "autoplay";
  if (by === "stand-in") return own ? "your stand-in" : `the stand-in for ${name}`;
  return own ? "you" : name;
}

/** All that there is to say of a match besides its game, its time and its result. */
export function detailsOf(summary: Summary): string[] {
  return [summary.rules, ...tagsOf(summary), describeWinners(summary) ?? []].flat();
}

/** Null if there are none. */
export function describeUnreadable(count: number): string | null {
  if (count === 0) return null;
  return `${plural(count, "saved game is", "saved games are")} left out: damaged, or from a newer Pegbox.`;
}
