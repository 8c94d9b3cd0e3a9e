import { type Tally, winRate, winsOn } from "@pegbox/ai/minesweeper";
import { unwrap } from "@pegbox/core";
import { percent } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/minesweeper-answers";
import { m as options } from "@pegbox/messages/minesweeper-options";
import { createInlineRunner, freshSeed, type JobRunner } from "@pegbox/play";
import { runSeries, type SeriesThread, within } from "../../../frame/arena/series.ts";
import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import { createWorkerRunner } from "../../../frame/workers.ts";
import { readBoard } from "../boardFile.ts";
import { rulesOf } from "../flags.ts";
import type { CommandFlags } from "./flags.ts";
import { autoplayJobs } from "./jobs.ts";

type Player = JobRunner<typeof autoplayJobs>;

const MOST_GAMES = 100_000_000;
/** A thread takes about this many cells' worth of games at a time. */
const CELLS_PER_TURN = 50_000;

export async function runAutoplay(flags: CommandFlags): Promise<void> {
  const tally = await (flags.board === undefined
    ? playSeries(flags)
    : playFile(flags, flags.board));
  const { rate, low, high } = winRate(tally);
  const shown = (share: number): string => percent(share, 2);
  answer(flags, { ...tally, rate, interval: [low, high] }, () => [
    t.winRate({ ...tally, rate: shown(rate), low: shown(low), high: shown(high) }),
  ]);
}

async function playFile({ games = 1, strict, effort }: CommandFlags, path: string): Promise<Tally> {
  if (strict) reject(options.strictFixed());
  if (games !== 1) reject(m.oneGame());
  return { games, wins: Number(winsOn(unwrap(await readBoard(path)), effort)) };
}

/** Each game follows from the seed and its own number, so any count of threads gives one result. */
async function playSeries(flags: CommandFlags): Promise<Tally> {
  const rules = rulesOf(flags);
  const games = within("--games", flags.games ?? 1000, MOST_GAMES);
  const { threads = 1, effort, seed = freshSeed() } = flags;
  const total = { games: 0, wins: 0 };

  function openThread(): SeriesThread {
    const player: Player =
      threads === 1
        ? createInlineRunner(autoplayJobs)
        : createWorkerRunner("minesweeper-commands-worker");
    return {
      async play(from, to) {
        const tally = unwrap(await player.run("play", [rules, seed, from, to, effort]));
        total.games += tally.games;
        total.wins += tally.wins;
      },
      close: player.close,
    };
  }

  const batch = CELLS_PER_TURN / (rules.width * rules.height);
  await runSeries({ games, threads, batch, openThread, describe: () => t.winsSoFar(total) }, flags);
  return total;
}
