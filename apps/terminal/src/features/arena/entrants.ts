import { quote } from "@pegbox/core";
import { findName } from "@pegbox/core/options";
import { m } from "@pegbox/messages/arena";
import type { ArenaGame } from "../../frame/arena/arenaGame.ts";
import { reject } from "../../frame/exit.ts";

const MOST_ENTRANTS = 64;

export interface Entrant {
  /** The name or the command, as it was given. */
  readonly name: string;
  /** Absent for a program. */
  readonly bot?: unknown;
}

export function entrantsOf(
  { bots, usualBots }: ArenaGame,
  named: readonly string[],
  commands: readonly string[],
): Entrant[] {
  const count = named.length + commands.length;
  if (count > MOST_ENTRANTS) reject(m.tooManyEntrants({ most: MOST_ENTRANTS, count }));
  const names = Object.keys(bots);
  const builtIn = (count === 0 ? usualBots : named).map((name) => ({
    name,
    bot: bots[findName(names, name) ?? reject(m.unknownBot({ name: quote(name), names }))],
  }));
  return [...builtIn, ...commands.map((name) => ({ name }))];
}
