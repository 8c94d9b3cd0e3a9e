import { items, listed, quote, tidy, unwrap } from "@pegbox/core";
import { BOTS, makeRules, type Okey, okey } from "@pegbox/core/okey";
import { type Cell, createCell, type Save, type Sitting, type Thinker } from "@pegbox/play";
import {
  lastChoice,
  lastPace,
  type MatchChoice,
  newGuidedMatch,
  newOkeyMatch,
  type OkeyJobs,
  okeyKit,
  PACES,
  PAUSES,
  type Pace,
  SITTERS,
  withPlayers,
} from "@pegbox/play/okey";
import { reject } from "../frame/exit.ts";
import type { Opening } from "../frame/game.ts";
import type { House } from "../frame/house.ts";
import { findOrStart, type Opened, takeSeat } from "../frame/match.ts";
import { createWorkerThinker } from "../frame/workers.ts";
import type { OkeyFlags } from "./flags.ts";

/** A match under way on this machine. */
export interface Match {
  readonly sitting: Sitting<Okey>;
  readonly thinker: Thinker<OkeyJobs>;
  readonly pace: Cell<Pace>;
  close(): Promise<void>;
}

/** `fixedPace` overrides both the flag and the player's usual pace. */
export async function openMatch(house: House, opening: Opening, fixedPace?: Pace): Promise<Match> {
  const flags: OkeyFlags = opening.type === "flags" ? opening.flags : {};
  const asked = flags.pace === undefined ? undefined : named("--pace", flags.pace, PACES);
  const pace = fixedPace ?? asked ?? (await lastPace.recall(house.store));
  const opened = await findOrStart(house, okey, opening, {
    asked: () => deal(house, choiceIn(flags)),
    usual: async () => deal(house, await lastChoice.recall(house.store)),
  });
  return seat(house, opened, pace);
}

export async function startMatch(
  house: House,
  choice: MatchChoice | "guide",
  pace: Pace,
): Promise<Match> {
  return seat(house, { save: deal(house, choice) }, pace);
}

function deal(house: House, choice: MatchChoice | "guide"): Save<Okey> {
  return choice === "guide" ? newGuidedMatch() : unwrap(newOkeyMatch(choice, house.nextSeed()));
}

function choiceIn(flags: OkeyFlags): MatchChoice | "guide" {
  const { players, bots, seats, score, pairsOpenSafe, guide } = flags;
  if (guide) {
    if ((players ?? bots ?? seats ?? score ?? pairsOpenSafe) === undefined) return "guide";
    reject("--guide sets its own table, and takes no flags for the players or the rules.");
  }
  const rules = unwrap(makeRules({ players, startingScore: score, pairsOpenSafe }));
  const options = { startingScore: rules.startingScore, pairsOpenSafe: rules.pairsOpenSafe };
  if (seats === undefined) {
    const bot = named("--bots", bots ?? "medium", BOTS);
    return withPlayers({ ...options, seats: ["human", bot] }, rules.players);
  }
  const sitters = items(seats).map((word) => named("--seats", word, SITTERS));
  if (bots !== undefined) reject("--seats names every player, so leave out --bots.");
  if (players !== undefined && players !== sitters.length) {
    reject("--players and --seats disagree.");
  }
  return { ...options, seats: sitters };
}

function named<Name extends string>(flag: string, text: string, names: readonly Name[]): Name {
  const name = names.find((known) => known === tidy(text));
  return name ?? reject(`${flag} takes ${listed(names, "or")}, not ${quote(text)}.`);
}

function seat(house: House, opened: Opened<Okey>, first: Pace): Match {
  const pace = createCell(first);
  const thinker = createWorkerThinker<OkeyJobs>("okey-worker");
  const sitting = takeSeat(house, okeyKit, opened, {
    thinker,
    pace: () => PAUSES[pace.snapshot()],
    afterwards: thinker.close,
  });
  return { sitting, thinker, pace, close: sitting.close };
}
