import { winRate } from "@pegbox/ai/minesweeper";
import { thousands } from "@pegbox/core";
import { type CommandLine, PEGBOX, printTable, timeProcess } from "./support/measure.ts";

const ROWS = [
  {
    name: "expert games",
    ours: { count: 10_000, words: "autoplay --first-click safe --games" },
    peer: { count: 500, words: [] },
  },
  {
    name: "expert no-guess boards",
    ours: { count: 2000, words: "generate --no-guess --count" },
    peer: { count: 500, words: ["no-guess"] },
  },
];

/**
 * CPU time for each game or board, over a whole process. `PEER N` must play N expert games from a
 * safe corner and print `{"games":N,"wins":W}`, and `PEER N no-guess` must make N no-guess boards.
 */
export default async function minesweeper({ peer }: { peer: string | undefined }): Promise<void> {
  const heading = ["Milliseconds each", "Count", "Won", "CPU"];
  const table = [peer === undefined ? heading : [...heading, "Peer count", "Won", "CPU", "Ratio"]];
  for (const row of ROWS) {
    const words = `minesweeper ${row.ours.words} ${row.ours.count} --level expert --seed bench --json`;
    const ours = await measure([...PEGBOX, ...words.split(" ")], row.ours.count);
    const cells = [row.name, ...ours.cells];
    if (peer !== undefined) {
      const theirs = await measure([peer, `${row.peer.count}`, ...row.peer.words], row.peer.count);
      cells.push(...theirs.cells, `${(theirs.each / ours.each).toFixed(1)}×`);
    }
    table.push(cells);
  }
  printTable(table);
}

async function measure(
  command: CommandLine,
  count: number,
): Promise<{ each: number; cells: string[] }> {
  // Bash's `times` ends the output with its child's user and system time.
  const timed: CommandLine = ["bash", "-c", '"$@" && times', "bash", ...command];
  const { stdout } = await timeProcess(timed, { env: { LC_ALL: "C" } });
  const [user, system] = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)]
    .slice(-2)
    .map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds));
  const each = (1000 * ((user ?? 0) + (system ?? 0))) / count;
  const wins = /"wins": ?(\d+)/.exec(stdout)?.[1];
  const won = wins === undefined ? "" : describeRate(count, Number(wins));
  return { each, cells: [thousands(count), won, each.toFixed(2)] };
}

function describeRate(games: number, wins: number): string {
  const { rate, low, high } = winRate({ games, wins });
  return `${(100 * rate).toFixed(1)}% ± ${(50 * (high - low)).toFixed(1)}`;
}
