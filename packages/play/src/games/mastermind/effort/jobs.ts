import { listOpenings, planBranch, proveBound } from "@pegbox/core/mastermind/solver";

/** The tasks that `searchWithEffort` hands out. */
export const effortJobs = { listOpenings, planBranch, proveBound };

export type EffortJobs = typeof effortJobs;
