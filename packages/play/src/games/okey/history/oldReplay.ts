import { openReplay } from "../../../features/replays/replay.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import type { OkeyJobs } from "../jobs/index.ts";
import { okeyCommentator } from "./replay.ts";

/** For the apps until they call `openReplay` themselves. */
export const openOkeyReplay = (store: Store, id: string, runner: JobRunner<OkeyJobs>) =>
  openReplay(store, okeyCommentator, id, runner);
