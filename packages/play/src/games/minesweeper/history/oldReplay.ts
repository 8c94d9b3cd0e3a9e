import { openReplay } from "../../../features/replays/replay.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { minesweeperCommentator } from "./replay.ts";

/** For the apps until they call `openReplay` themselves. */
export const openMinesweeperReplay = (
  store: Store,
  id: string,
  runner: JobRunner<MinesweeperJobs>,
) => openReplay(store, minesweeperCommentator, id, runner);
