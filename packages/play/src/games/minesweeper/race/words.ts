import type { MinesweeperRace, RaceRules, Standing } from "@pegbox/core/minesweeper/race";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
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
    const name = own ? "You" : players[seat]?.name || `Seat ${seat + 1}`;
    const state = { racing: `${percent}%`, out: "out", done: "won" }[standing];
    return { seat, name, own, standing, percent, state };
  });
}

export function raceFacts(rules: RaceRules): string[] {
  return [`${rules.players} players`, ...ruleFacts(rules)];
}

/** How the race stands. Null for someone who is still racing, whose board has its own prompt. */
export function describeRace(snapshot: MatchSnapshot<MinesweeperRace>): string | null {
  const racers = racersOf(snapshot);
  const winner = racers.find(({ standing }) => standing === "done");
  if (winner !== undefined) return `${winner.name} won the race${winner.own ? "!" : "."}`;
  if (snapshot.status.over) return "Everyone is out, so nobody wins.";
  if (snapshot.view.own === null) return "You are watching the race.";
  const outcome = snapshot.view.own.ending?.outcome;
  if (outcome === undefined) return null;
  const cause = outcome === "lost" ? "hit a mine" : "gave up";
  return `You ${cause}, and are out. The mines are shown when the race ends.`;
}
