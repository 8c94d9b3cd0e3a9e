import type { Jobs } from "@pegbox/play";
import { mastermindJobs } from "@pegbox/play/games/mastermind/jobs";
import { minesweeperJobs } from "@pegbox/play/games/minesweeper/jobs";
import { okeyJobs } from "@pegbox/play/games/okey/jobs";

const JOBS_BY_GAME: Readonly<Record<string, Jobs>> = {
  mastermind: mastermindJobs,
  minesweeper: minesweeperJobs,
  okey: okeyJobs,
};

/** Every game's jobs, each named "GAME/JOB", for the server's workers to serve. */
export const tableJobs: Jobs = Object.fromEntries(
  Object.entries(JOBS_BY_GAME).flatMap(([game, jobs]) =>
    Object.entries(jobs).map(([name, job]) => [`${game}/${name}`, job]),
  ),
);
