import { openReplay } from "../../../features/replays/replay.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { mastermindCommentator } from "./replay.ts";

/** For the apps until they call `openReplay` themselves. */
export const openMastermindReplay = (store: Store, id: string, runner: JobRunner<MastermindJobs>) =>
  openReplay(store, mastermindCommentator, id, runner);
