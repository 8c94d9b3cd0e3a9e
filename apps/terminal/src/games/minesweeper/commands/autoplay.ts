import { type Tally, winRate, winsOn } from "@pegbox/ai/minesweeper";
import { unwrap } from "@pegbox/core";
import { m, t } from "@pegbox/messages/minesweeper-answers";
import { createInlineRunner, freshSeed, type JobRunner } from "@pegbox/play";
import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import { createWorkerRunner } from "../../../frame/workers.ts";
import { readBoard } from "../boardFile.ts";
import { rulesOf } from "../flags.ts";
import type { CommandFlags } from "./flags.ts";
import { within } from "./input.ts";
import { autoplayJobs } from "./jobs.ts";

type Player = JobRunner<typeof autoplayJobs>;

const MOST_GAMES = 100_000_000;
const MOST_THREADS = 64;
/** A thread takes about this many cells' worth of games at a time. */
const CELLS_PER_TURN = 50_000;
const CLEAR_LINE = "\r\x1b[K";

export async function runAutoplay(flags: CommandFlags): Promise<void> {
  const tally = await (flags.board === undefined
    ? playSeries(flags)
    : playFile(flags, flags.board));
  const { rate, low, high } = winRate(tally);
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  answer(flags, { ...tally, rate, interval: [low, high] }, () => [
    t.winRate({ ...tally, rate: percent(rate), low: percent(low), high: percent(high) }),
  ]);
}

async function playFile({ games = 1 }: CommandFlags, path: string): Promise<Tally> {
  if (games !== 1) reject(m.oneGame());
  return { games, wins: Number(winsOn(unwrap(await readBoard(path)))) };
}

/** Each game follows from the seed and its own number, so any count of threads gives one result. */
async function playSeries(flags: CommandFlags): Promise<Tally> {
  const rules = rulesOf(flags);
  const games = within("--games", flags.games ?? 1000, MOST_GAMES);
  const threads = within("--threads", flags.threads ?? 1, MOST_THREADS);
  const seed = flags.seed ?? freshSeed();
  const turn = Math.ceil(Math.min(CELLS_PER_TURN / (rules.width * rules.height), games / threads));
  const showProgress = process.stderr.isTTY && !flags.plain;
  const total = { games: 0, wins: 0 };
  let next = 0;

  async function work(player: Player): Promise<void> {
    while (next < games) {
      const from = next;
      next = Math.min(games, from + turn);
      const tally = unwrap(await player.run("play", [rules, seed, from, next]));
      total.games += tally.games;
      total.wins += tally.wins;
      if (showProgress) process.stderr.write(CLEAR_LINE + t.winsSoFar(total));
    }
  }

  const players = Array.from(
    { length: threads },
    (): Player =>
      threads === 1
        ? createInlineRunner(autoplayJobs)
        : createWorkerRunner("minesweeper-commands-worker"),
  );
  try {
    await Promise.all(players.map(work));
    return total;
  } finally {
    for (const player of players) player.close();
    if (showProgress) process.stderr.write(CLEAR_LINE);
  }
}
