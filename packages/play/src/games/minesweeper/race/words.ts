import type { MinesweeperRace, RaceRules, Standing } from "@pegbox/core/minesweeper/race";
import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/minesweeper-race";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { nameOf } from "../../../frame/names.ts";
import { ruleFacts } from "../words.ts";

export interface Racer {
  readonly seat: number;
  /** "You" for the viewer. */
  readonly name: string;
  readonly own: boolean;
  readonly standing: Standing;
  /** Of the safe cells, rounded down, so that 100 is a win. */
  readonly percent: number;
  /** The percentage, "out" or "won". */
  readonly state: string;
}

export function racersOf({ view, players, viewer }: MatchSnapshot<MinesweeperRace>): Racer[] {
  return view.racers.map(({ standing, revealed }, seat) => {
    const percent = Math.floor((100 * revealed) / view.safeCells);
    const own = seat === viewer;
    const stored = players[seat]?.name;
    const name = own ? common.you() : stored ? say(nameOf(stored)) : t.seat({ number: seat + 1 });
    const state = t.standing({ standing, percent });
    return { seat, name, own, standing, percent, state };
  });
}

export function raceFacts(rules: RaceRules): string[] {
  return [t.players({ players: rules.players }), ...ruleFacts(rules)];
}

/** How the race stands. Null for someone who is still racing, whose board has its own prompt. */
export function describeRace(snapshot: MatchSnapshot<MinesweeperRace>): string | null {
  const racers = racersOf(snapshot);
  const winner = racers.find(({ standing }) => standing === "done");
  if (winner !== undefined) return t.won({ you: winner.own, name: winner.name });
  if (snapshot.status.over) return t.nobodyWins();
  if (snapshot.view.own === null) return t.watching();
  const outcome = snapshot.view.own.ending?.outcome;
  return outcome === undefined ? null : t.out({ hitMine: outcome === "lost" });
}
