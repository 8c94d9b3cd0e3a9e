import { unwrap } from "@pegbox/core";
import { type Mastermind, mastermind } from "@pegbox/core/mastermind";
import type { JobRunner, MatchHandle, Save } from "@pegbox/play";
import {
  type MatchChoice,
  mastermindRuntime,
  newMastermindMatch,
  usualChoice,
} from "@pegbox/play/games/mastermind";
import { practiceFrom } from "@pegbox/play/games/mastermind/history";
import type { MastermindJobs } from "@pegbox/play/games/mastermind/jobs";
import type { AppServices } from "../../frame/app.ts";
import type { MatchSource } from "../../frame/game.ts";
import { findOrStart, type Opened, takeSeat } from "../../frame/match.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { type MastermindFlags, rulesOf } from "./flags.ts";

/** A match under way. */
export interface Match {
  readonly handle: MatchHandle<Mastermind>;
  readonly runner: JobRunner<MastermindJobs>;
  /** People who set keep the code in their head, without being asked. */
  readonly ownFeedback: boolean;
  close(): Promise<void>;
}

interface MatchOptions {
  /** Scales the computer's pauses. */
  readonly pace: number;
  readonly ownFeedback?: boolean | undefined;
}

export async function openMatch(
  app: AppServices,
  source: MatchSource,
  pace: number,
): Promise<Match> {
  const flags: MastermindFlags = source.type === "flags" ? source.flags : {};
  if (flags.practice !== undefined) {
    const id = flags.practice === true ? null : flags.practice;
    return startPractice(
      app,
      async (runner) => unwrap(await practiceFrom(app.store, runner, id)),
      pace,
    );
  }
  const { ownFeedback, breaker = "human", setter = ownFeedback ? "human" : "fair" } = flags;
  const opened = await findOrStart(app, mastermind, source, {
    asked: () => deal(app, { rules: rulesOf(flags), setter, breaker }),
    usual: async () => deal(app, await usualChoice(app.store)),
  });
  return seat(app, opened, { pace, ownFeedback });
}

export function startMatch(app: AppServices, choice: MatchChoice, options: MatchOptions): Match {
  return seat(app, { save: deal(app, choice) }, options);
}

export type PracticeDeal = (runner: JobRunner<MastermindJobs>) => Promise<Save<Mastermind>>;

export async function startPractice(
  app: AppServices,
  deal: PracticeDeal,
  pace: number,
): Promise<Match> {
  const runner = createMastermindRunner();
  return seat(app, { save: await deal(runner).finally(runner.close) }, { pace });
}

function deal(app: AppServices, choice: MatchChoice): Save<Mastermind> {
  return unwrap(newMastermindMatch(choice, app.nextSeed()));
}

export function createMastermindRunner(): JobRunner<MastermindJobs> {
  return createWorkerRunner("mastermind-worker");
}

export function seat(app: AppServices, opened: Opened<Mastermind>, options: MatchOptions): Match {
  const { pace, ownFeedback = false } = options;
  const runner = createMastermindRunner();
  const seating = { runner, pace: (): number => pace, afterwards: runner.close };
  const handle = takeSeat(app, mastermindRuntime, opened, seating);
  return { handle, runner, ownFeedback, close: handle.close };
}
