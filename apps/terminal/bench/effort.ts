import { type Effort, playGames } from "@pegbox/ai/minesweeper";
import { meanInterval, sum } from "@pegbox/ai/statistics";
import { thousands, unwrap } from "@pegbox/core";
import { makeRules } from "@pegbox/core/minesweeper";
import { cpuMicroseconds } from "./support/cpuTime.ts";
import { printTable } from "./support/measure.ts";

const GAMES = 400_000;
const RULES = unwrap(makeRules({ level: "expert", firstClick: "safe" }));

/** Both efforts play the same expert boards, so their gap is known better than either rate. */
export default async function effort(): Promise<void> {
  const rows: string[][] = [];
  const points = (share: number): string => (100 * share).toFixed(2);

  function play(level: Effort): number[] {
    const start = cpuMicroseconds();
    const won = Array.from(
      { length: GAMES },
      (_, game) => unwrap(playGames(RULES, "figures", game, game + 1, level)).wins,
    );
    const milliseconds = (cpuMicroseconds() - start) / 1000 / GAMES;
    const wins = won.filter(Boolean).length;
    rows.push([level, thousands(wins), `${points(wins / GAMES)}%`, milliseconds.toFixed(1)]);
    return won;
  }

  const normal = play("normal");
  const gaps = play("high").map((won, game) => won - (normal[game] ?? 0));
  const [low, high] = meanInterval(gaps, [-1, 1]).map(points);
  printTable([["Effort", "Wins", "Won", "CPU ms a game"], ...rows]);
  console.log(`Gain: ${points(sum(gaps) / GAMES)} points (95% interval ${low} to ${high}).`);
}
