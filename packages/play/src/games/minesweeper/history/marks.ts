import { minesweeper } from "@pegbox/core/minesweeper";
import { defineCache } from "../../../frame/cache.ts";
import { groupBy } from "../../../frame/history/chart.ts";
import { readSave } from "../../../frame/history/findSave.ts";
import { newestFirst } from "../../../frame/history/summary.ts";
import { counts } from "../../../frame/history/tally.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { kindKey, type Played } from "./historyAdapter.ts";

const GAMES_GRADED = 100;
const MOST_CELLS = 10_000;
/** Each report of progress counts the whole history again, so there are few. */
const GAMES_PER_REPORT = 25;

/** The needless guesses of finished games, by `markKey`. Null where the coach could not tell. */
export type Marks = Readonly<Record<string, number | null>>;

const cache = defineCache<Marks>("minesweeper-marks", 1);

export async function recallMarks(store: Store): Promise<Marks> {
  return (await cache.read(store)) ?? {};
}

/** An import may put a longer game in the place of one with the same id. */
export function markKey({ id, moves }: Played): string {
  return `${id} ${moves}`;
}

/** The latest finished games of each kind, newest first. Helped ones crowd out no others. */
export function worthGrading(summaries: readonly Played[]): Played[] {
  const finished = summaries.filter(({ over }) => over).sort(newestFirst);
  const groups = groupBy(finished, (game) => `${kindKey(game.facts)} ${counts(game)}`);
  return [...groups.values()].flatMap((games) => games.slice(0, GAMES_GRADED)).sort(newestFirst);
}

interface Grading {
  readonly store: Store;
  readonly runner: JobRunner<MinesweeperJobs>;
  readonly signal: AbortSignal;
}

/** Grades those of `wanted` that have no mark, and keeps what it has even if it is stopped or fails. */
export async function fillMarks(
  { store, runner, signal }: Grading,
  known: Marks,
  wanted: readonly Played[],
  onMarks: (marks: Marks) => void,
): Promise<boolean> {
  const marks = { ...known };
  let unreported = 0;

  async function report(): Promise<void> {
    unreported = 0;
    onMarks(marks);
    await cache.write(store, marks);
  }

  async function grade({ id }: Played): Promise<number | null> {
    const record = (await readSave(store, minesweeper, "finished", id))?.record;
    if (!record || record.rules.width * record.rules.height > MOST_CELLS) return null;
    const { rules, setup } = record;
    const moves = record.moves.map(({ move }) => move);
    return runner.run("needlessGuesses", { rules, setup, moves }, { signal });
  }

  try {
    for (const game of wanted.filter((each) => !(markKey(each) in marks))) {
      marks[markKey(game)] = await grade(game);
      if (++unreported === GAMES_PER_REPORT) await report();
    }
    return true;
  } catch {
    // The statistics stand without the coach, who tries again next time.
    return false;
  } finally {
    if (unreported > 0) await report();
  }
}
