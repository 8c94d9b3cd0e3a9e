import { spawn } from "node:child_process";
import { thousands } from "@pegbox/core";
import { PEGBOX, printTable, timeProcess } from "./support/measure.ts";

const GAMES = 5000;
const TURNS = 10;
/** It answers each line with one guess, unread. */
const IDLE = `"${process.execPath}" -e 'readline.createInterface(process.stdin).on("line", () => console.log(JSON.stringify({ type: "guess", code: "RRRR" })))'`;

/** What the arena itself costs a move, start-up included. */
export default async function arenaBenchmark(): Promise<void> {
  const flags = `arena mastermind --rules classic --games ${GAMES} --seed bench --json`.split(" ");
  const { milliseconds, stdout } = await timeProcess([...PEGBOX, ...flags, "--run", IDLE]);
  const [{ total, forfeits }] = JSON.parse(stdout).standings;
  if (forfeits > 0) throw new Error(`The idle program forfeited ${forfeits} games`);
  // Each game is won in one move, for a score of 1, or lost in all the turns, for one more than those.
  const moves = total - (total - GAMES) / TURNS;
  const rate = (time: number): string => thousands(Math.round((1000 * moves) / time));
  const bare = await timeBarePipe(moves);
  printTable([
    ["Mastermind, with a program that does no work", "Measured", "Aim"],
    ["moves", thousands(moves), ""],
    ["moves a second", rate(milliseconds), "5,000"],
    ["lines a second through a bare pipe", rate(bare), ""],
    ["arena ÷ bare pipe, in time", `${(milliseconds / bare).toFixed(1)}×`, ""],
  ]);
}

/** The same program answering lines as long as a view, with no game behind them. */
function timeBarePipe(lines: number): Promise<number> {
  const start = performance.now();
  const line = `${"x".repeat(600)}\n`;
  const child = spawn(IDLE, { shell: true });
  let left = lines;
  child.stdin.write(line);
  child.stdout.on("data", () => (--left > 0 ? child.stdin.write(line) : child.stdin.end()));
  return new Promise((resolve) => child.on("close", () => resolve(performance.now() - start)));
}
