import { unwrap } from "@pegbox/core";
import { type Mastermind, mastermind } from "@pegbox/core/mastermind";
import { findOpen, type Save, type Sitting, sitDown, type Thinker } from "@pegbox/play";
import {
  lastChoice,
  type MatchChoice,
  mastermindKit,
  newMastermindMatch,
} from "@pegbox/play/mastermind";
import type { MastermindJobs } from "@pegbox/play/mastermind/jobs";
import { beforeLeaving, reject } from "../frame/exit.ts";
import type { Opening } from "../frame/game.ts";
import type { House } from "../frame/house.ts";
import { createWorkerThinker } from "../frame/workers.ts";
import { type MastermindFlags, rulesOf } from "./flags.ts";

/** A match under way. */
export interface Match {
  readonly sitting: Sitting<Mastermind>;
  readonly thinker: Thinker<MastermindJobs>;
  /** People who set keep the code in their head, without being asked. */
  readonly ownFeedback: boolean;
  close(): Promise<void>;
}

interface Manner {
  /** Scales the computer's pauses. */
  readonly pace: number;
  readonly ownFeedback?: boolean | undefined;
  readonly warning?: string | null;
}

export async function openMatch(house: House, opening: Opening, pace: number): Promise<Match> {
  if (opening.type === "flags") {
    const flags: MastermindFlags = opening.flags;
    const { ownFeedback, breaker = "human", setter = ownFeedback ? "human" : "fair" } = flags;
    return startMatch(house, { rules: rulesOf(flags), setter, breaker }, { pace, ownFeedback });
  }
  const { save, warning } =
    opening.type === "usual"
      ? { save: null, warning: null }
      : await findOpen(house.store, mastermind);
  if (save !== null) return seat(house, save, { pace, warning });
  if (opening.type === "resume") reject(warning ?? "There is no unfinished game to resume.");
  return startMatch(house, await lastChoice.recall(house.store), { pace, warning });
}

export function startMatch(house: House, choice: MatchChoice, manner: Manner): Match {
  return seat(house, unwrap(newMastermindMatch(choice, house.nextSeed())), manner);
}

export function createMastermindThinker(): Thinker<MastermindJobs> {
  return createWorkerThinker("mastermind-worker");
}

export function seat({ store }: House, save: Save<Mastermind>, manner: Manner): Match {
  const { pace, ownFeedback = false, warning } = manner;
  const thinker = createMastermindThinker();
  const sitting = sitDown(mastermindKit, { store, thinker, pace: () => pace }, save, warning);
  const callOff = beforeLeaving(close);

  async function close(): Promise<void> {
    const saved = sitting.close();
    thinker.close();
    await saved;
    callOff();
  }

  return { sitting, thinker, ownFeedback, close };
}
