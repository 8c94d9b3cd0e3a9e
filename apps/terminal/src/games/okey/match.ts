import { items, quote, tidy, unwrap } from "@pegbox/core";
import { BOTS, makeRules, type Okey, okey } from "@pegbox/core/okey";
import { m } from "@pegbox/messages/okey-terminal";
import {
  createSignal,
  type JobRunner,
  type MatchHandle,
  type Save,
  type Signal,
} from "@pegbox/play";
import {
  lastChoice,
  lastPace,
  type MatchChoice,
  newGuidedMatch,
  newOkeyMatch,
  type OkeyJobs,
  okeyRuntime,
  PACES,
  PAUSES,
  type Pace,
  SITTERS,
  withPlayers,
} from "@pegbox/play/games/okey";
import type { AppServices } from "../../frame/app.ts";
import { reject } from "../../frame/exit.ts";
import type { MatchSource } from "../../frame/game.ts";
import { findOrStart, type Opened, takeSeat } from "../../frame/match.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { type OkeyFlags, rulesAsked } from "./flags.ts";

/** A match under way on this machine. */
export interface Match {
  readonly handle: MatchHandle<Okey>;
  readonly runner: JobRunner<OkeyJobs>;
  readonly pace: Signal<Pace>;
  close(): Promise<void>;
}

/** `fixedPace` overrides both the flag and the player's usual pace. */
export async function openMatch(
  app: AppServices,
  source: MatchSource,
  fixedPace?: Pace,
): Promise<Match> {
  const flags: OkeyFlags = source.type === "flags" ? source.flags : {};
  const asked = flags.pace === undefined ? undefined : named("--pace", flags.pace, PACES);
  const pace = fixedPace ?? asked ?? (await lastPace.recall(app.store));
  const opened = await findOrStart(app, okey, source, {
    asked: () => deal(app, choiceIn(flags)),
    usual: async () => deal(app, await lastChoice.recall(app.store)),
  });
  return seat(app, opened, pace);
}

export async function startMatch(
  app: AppServices,
  choice: MatchChoice | "guide",
  pace: Pace,
): Promise<Match> {
  return seat(app, { save: deal(app, choice) }, pace);
}

function deal(app: AppServices, choice: MatchChoice | "guide"): Save<Okey> {
  return choice === "guide" ? newGuidedMatch() : unwrap(newOkeyMatch(choice, app.nextSeed()));
}

function choiceIn(flags: OkeyFlags): MatchChoice | "guide" {
  const { bots, seats, guide } = flags;
  const asked = rulesAsked(flags);
  if (guide) {
    if ((bots ?? seats) === undefined && Object.keys(asked).length === 0) return "guide";
    reject(m.guideAlone());
  }
  const { players, ...options } = unwrap(makeRules(asked));
  if (seats === undefined) {
    const bot = named("--bots", bots ?? "medium", BOTS);
    return withPlayers({ ...options, seats: ["human", bot] }, players);
  }
  const sitters = items(seats).map((word) => named("--seats", word, SITTERS));
  if (bots !== undefined) reject(m.seatsWithBots());
  if (asked.players !== undefined && players !== sitters.length) {
    reject(m.seatsDisagree());
  }
  return { ...options, seats: sitters };
}

function named<Name extends string>(flag: string, text: string, names: readonly Name[]): Name {
  const name = names.find((known) => known === tidy(text));
  return name ?? reject(m.unknownValue({ flag, names, text: quote(text) }));
}

function seat(app: AppServices, opened: Opened<Okey>, first: Pace): Match {
  const pace = createSignal(first);
  const runner = createWorkerRunner<OkeyJobs>("okey-worker");
  const handle = takeSeat(app, okeyRuntime, opened, {
    runner,
    pace: () => PAUSES[pace.snapshot()],
    afterwards: runner.close,
  });
  return { handle, runner, pace, close: handle.close };
}
