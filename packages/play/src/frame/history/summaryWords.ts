import { language, type Message, moment, say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/history";
import { nameOf } from "../names.ts";
import { localDate } from "./date.ts";
import type { Summary, Winner } from "./summary.ts";

/** "2026-03-29 14:05", or as the language has it, in local time. */
export function formatMoment(at: number): string {
  if (language() !== "en") return moment(at);
  const time = new Date(at);
  const clock = [time.getHours(), time.getMinutes()].map((part) => String(part).padStart(2, "0"));
  return `${localDate(at)} ${clock.join(":")}`;
}

/** What sets a match apart, such as "daily" and "with help". */
export function tagsOf(summary: Summary): Message[] {
  const { daily, challenge, company, helped, helpedPlayers, tags = [] } = summary;
  const names = helpedPlayers.map(nameOf);
  return [
    daily !== null && m.tagDaily(),
    challenge && m.tagChallenge(),
    company !== "local" && m.tagCompany({ company }),
    names.length > 0 ? m.tagHelpedPlayers({ names }) : helped && m.tagHelped(),
    ...tags,
  ].filter((tag) => tag !== false);
}

/** "Winner: Player 2". Null for a match that goes on, or that nobody won. */
export function describeWinners({ winners }: Summary): string | null {
  const count = winners.length;
  return count === 0 ? null : t.winners({ count, names: winners.map(winnerName) });
}

function winnerName({ name, own, by }: Winner): Message {
  if (by === "autoplay") return m.winnerAutoplay();
  return (by === "stand-in" ? m.winnerStandIn : m.winnerPlayer)({ own, name: nameOf(name) });
}

/** All that there is to say of a match besides its game, its time and its result. */
export function detailsOf(summary: Summary): string[] {
  return [summary.rules, ...tagsOf(summary), describeWinners(summary) ?? []].flat().map(say);
}

/** Null if there are none. */
export function describeUnreadable(count: number): string | null {
  return count === 0 ? null : t.unreadable({ count });
}

/** A row as `pegbox history --json` prints it. */
export function summaryJson(summary: Summary): object {
  const { facts: _facts, tags: _tags, json, rules, result, outcome, ...rest } = summary;
  return { ...rest, ...json, rules: say(rules), result: say(result), outcome };
}
