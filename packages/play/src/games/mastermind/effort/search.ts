// Finds the best whole strategy that an effort allows. A quick round gives a plan to show, and longer
// ones try ever fewer openings. A round hands out the openings' parts, largest first. Each task's time
// is fixed beforehand, so the result does not depend on the runners.
import { ok, type Result, refuse } from "@pegbox/core";
import { type Board, codeCount } from "@pegbox/core/mastermind";
import { checkEffort, exactWork, SECOND } from "@pegbox/core/mastermind/reach";
import type { Opening, Plan, Proof } from "@pegbox/core/mastermind/solver";
import { m } from "@pegbox/messages/mastermind-rules";
import type { JobOptions, JobRunner } from "../../../frame/jobRunner.ts";
import { BestTree } from "./bestTree.ts";
import type { EffortJobs } from "./jobs.ts";
import { planRounds } from "./rounds.ts";

const QUICK_SECONDS = 0.1;
/** A shorter effort is not worth starting more runners for. */
const LEAST_SHARED_EFFORT = 3;
/** Shares of the effort: for a bound, and for the optimum where that looks within reach. */
const BOUND_SHARE = 0.06;
const OPTIMUM_SHARE = 0.7;
/** A part's time grows with this power of its size. */
const PART_POWER = 1.2;

type Runner = Pick<JobRunner<EffortJobs>, "run">;
type Step = (runner: Runner) => Promise<void>;

export interface EffortOrder {
  readonly board: Board;
  /** About how many seconds' work on one core. */
  readonly effort: number;
  readonly maxGuesses?: number | undefined;
}

export interface EffortOptions extends JobOptions {
  /** Hears the best plan so far, with its bound, whenever either may have changed. */
  readonly onPlan?: (plan: Plan) => void;
}

/** The plan has `lower`, which is its total if it is proved optimal. Rejects if it is cancelled. */
export async function searchWithEffort(
  { board, effort, maxGuesses }: EffortOrder,
  runners: readonly [Runner, ...Runner[]],
  { signal, onProgress, onPlan }: EffortOptions = {},
): Promise<Result<Plan>> {
  const reach = checkEffort(board);
  if (!reach.ok) return reach;
  const codes = codeCount(board);
  const solve = exactWork(board, codes) <= 2 * effort * SECOND;
  const proofSeconds = (solve ? OPTIMUM_SHARE : BOUND_SHARE) * effort;
  const [first] = runners;
  const team = effort < LEAST_SHARED_EFFORT ? [first] : runners;
  const openings = await first.run("listOpenings", { board }, { signal });
  const rounds = planRounds(effort - proofSeconds, openings.length);
  const best = new BestTree(openings.slice(0, rounds.length), maxGuesses);
  const timed = trackProgress(effort + 2 * QUICK_SECONDS, { signal, onProgress });
  let proof: Result<Proof> = ok({ lower: 0 });

  function outcome(): Result<Plan> | undefined {
    if (!proof.ok) return proof;
    const plan = proof.value.plan ?? best.plan();
    if (plan === undefined) return undefined;
    const { worst } = plan;
    const limit = maxGuesses ?? worst;
    if (worst <= limit) return ok({ ...plan, lower: proof.value.lower });
    return refuse("no-strategy", m.strategyTooSlow({ strategy: "best", codes, limit, worst }));
  }

  function prove(seconds: number, solve: boolean): Step {
    return async (runner) => {
      const task = { board, seconds, maxGuesses, solve };
      const found = await timed(seconds, (options) => runner.run("proveBound", task, options));
      if (!found.ok || (proof.ok && found.value.lower >= proof.value.lower)) proof = found;
    };
  }

  function planLeaders(count: number, seconds: number): Step[] {
    return best.leaders(count).flatMap((opening) => planParts(opening, seconds));
  }

  function planParts({ branches }: Opening, time: number): Step[] {
    const weight = branches.reduce((sum, branch) => sum + branch.codes ** PART_POWER, 0);
    return branches
      .toSorted((a, b) => b.codes - a.codes)
      .map((branch) => async (runner) => {
        const seconds = (time * branch.codes ** PART_POWER) / weight;
        const task = { board, seconds, maxGuesses, row: branch.row };
        best.add(
          task.row,
          await timed(seconds, (options) => runner.run("planBranch", task, options)),
        );
      });
  }

  /** Each runner takes the next step as soon as it is free, unless a proof has settled the matter. */
  async function shareOut(steps: readonly Step[], among: readonly Runner[]): Promise<void> {
    if (!proof.ok || proof.value.plan !== undefined) return;
    const queue = steps.values();
    await Promise.all(
      among.map(async (runner) => {
        for (const step of queue) {
          await step(runner);
          const soFar = outcome();
          if (soFar?.ok) onPlan?.(soFar.value);
        }
      }),
    );
  }

  await shareOut([prove(QUICK_SECONDS, false)], [first]);
  await shareOut(planLeaders(1, QUICK_SECONDS), [first]);
  if (solve) await shareOut([prove(proofSeconds, true)], [first]);
  for (const { openings: count, seconds } of rounds) {
    const steps = planLeaders(count, seconds);
    // The bound goes among the longest parts of the last round.
    if (!solve && count === 1) steps.splice(2, 0, prove(proofSeconds, false));
    await shareOut(steps, team);
  }
  onProgress?.(1);
  const found = outcome();
  if (found === undefined) throw new Error("The last round left an opening unplanned");
  return found;
}

/** Returns a way to run jobs of known lengths, whose progress adds up to that of the whole. */
function trackProgress(whole: number, { signal, onProgress }: JobOptions) {
  let spent = 0;
  return async <Value>(
    seconds: number,
    run: (options: JobOptions) => Promise<Value>,
  ): Promise<Value> => {
    let done = 0;
    function advance(fraction: number): void {
      spent += (fraction - done) * seconds;
      done = fraction;
      onProgress?.(Math.min(1, spent / whole));
    }
    const value = await run({ signal, onProgress: advance });
    advance(1);
    return value;
  };
}
