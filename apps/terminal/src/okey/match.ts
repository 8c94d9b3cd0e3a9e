import { items, listed, quote, tidy, unwrap } from "@pegbox/core";
import { BOTS, makeRules, type Okey, okey } from "@pegbox/core/okey";
import {
  type Cell,
  createCell,
  findOpen,
  type LocalSitting,
  type Save,
  sitDown,
  type Thinker,
} from "@pegbox/play";
import {
  forgetUntouchedDeal,
  keepDeal,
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
import { beforeLeaving, reject } from "../frame/exit.ts";
import type { Opening } from "../frame/game.ts";
import type { House } from "../frame/house.ts";
import { createWorkerThinker } from "../frame/workers.ts";
import type { OkeyFlags } from "./flags.ts";

/** A match under way on this machine. */
export interface Match {
  readonly sitting: LocalSitting<Okey>;
  readonly thinker: Thinker<OkeyJobs>;
  readonly pace: Cell<Pace>;
  close(): Promise<void>;
}

/** `fixedPace` overrides both the flag and the player's usual pace. */
export async function openMatch(house: House, opening: Opening, fixedPace?: Pace): Promise<Match> {
  const flags: OkeyFlags = opening.type === "flags" ? opening.flags : {};
  const asked = flags.pace === undefined ? undefined : named("--pace", flags.pace, PACES);
  const pace = fixedPace ?? asked ?? (await lastPace.recall(house.store));
  if (opening.type === "flags") return startMatch(house, choiceIn(flags), pace);
  const { save, warning } =
    opening.type === "usual" ? { save: null, warning: null } : await findOpen(house.store, okey);
  if (save !== null) return seat(house, save, pace, warning);
  if (opening.type === "resume") reject(warning ?? "There is no unfinished game to resume.");
  return startMatch(house, await lastChoice.recall(house.store), pace, warning);
}

export async function startMatch(
  house: House,
  choice: MatchChoice | "guide",
  pace: Pace,
  warning: string | null = null,
): Promise<Match> {
  const save =
    choice === "guide" ? newGuidedMatch() : unwrap(newOkeyMatch(choice, house.nextSeed()));
  return seat(house, await keepDeal(house.store, save), pace, warning);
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

function seat({ store }: House, save: Save<Okey>, first: Pace, warning: string | null): Match {
  const pace = createCell(first);
  const thinker = createWorkerThinker<OkeyJobs>("okey-worker");
  const room = { store, thinker, pace: (): number => PAUSES[pace.snapshot()] };
  const sitting = sitDown(okeyKit, room, save, warning);
  const callOff = beforeLeaving(close);

  async function close(): Promise<void> {
    const saved = sitting.close();
    thinker.close();
    await saved;
    await forgetUntouchedDeal(store, sitting.snapshot());
    callOff();
  }

  return { sitting, thinker, pace, close };
}
