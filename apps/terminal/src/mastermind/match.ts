import { unwrap } from "@pegbox/core";
import { type Mastermind, mastermind } from "@pegbox/core/mastermind";
import type { Save, Sitting, Thinker } from "@pegbox/play";
import {
  type MatchChoice,
  mastermindKit,
  newMastermindMatch,
  usualChoice,
} from "@pegbox/play/mastermind";
import type { MastermindJobs } from "@pegbox/play/mastermind/jobs";
import type { Opening } from "../frame/game.ts";
import type { House } from "../frame/house.ts";
import { findOrStart, type Opened, takeSeat } from "../frame/match.ts";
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
}

export async function openMatch(house: House, opening: Opening, pace: number): Promise<Match> {
  const flags: MastermindFlags = opening.type === "flags" ? opening.flags : {};
  const { ownFeedback, breaker = "human", setter = ownFeedback ? "human" : "fair" } = flags;
  const opened = await findOrStart(house, mastermind, opening, {
    asked: () => deal(house, { rules: rulesOf(flags), setter, breaker }),
    usual: async () => deal(house, await usualChoice(house.store)),
  });
  return seat(house, opened, { pace, ownFeedback });
}

export function startMatch(house: House, choice: MatchChoice, manner: Manner): Match {
  return seat(house, { save: deal(house, choice) }, manner);
}

function deal(house: House, choice: MatchChoice): Save<Mastermind> {
  return unwrap(newMastermindMatch(choice, house.nextSeed()));
}

export function createMastermindThinker(): Thinker<MastermindJobs> {
  return createWorkerThinker("mastermind-worker");
}

export function seat(house: House, opened: Opened<Mastermind>, manner: Manner): Match {
  const { pace, ownFeedback = false } = manner;
  const thinker = createMastermindThinker();
  const seating = { thinker, pace: (): number => pace, afterwards: thinker.close };
  const sitting = takeSeat(house, mastermindKit, opened, seating);
  return { sitting, thinker, ownFeedback, close: sitting.close };
}
