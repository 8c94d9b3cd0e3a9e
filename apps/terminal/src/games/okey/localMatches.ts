// How a match on this machine is opened, in Okey and Okey 101 alike.
import { type GameTypes, items, quote, tidy } from "@pegbox/core";
import { BOTS, type Bot } from "@pegbox/core/okey";
import { m } from "@pegbox/messages/okey-terminal";
import {
  createSignal,
  type GameRuntime,
  type JobRunner,
  type Jobs,
  type MatchHandle,
  type Preference,
  type Save,
  type Signal,
} from "@pegbox/play";
import { lastPace, PACES, PAUSES, type Pace, SITTERS } from "@pegbox/play/games/okey";
import type { AppServices } from "../../frame/app.ts";
import { reject } from "../../frame/exit.ts";
import type { MatchSource } from "../../frame/game.ts";
import { findOrStart, type Opened, takeSeat } from "../../frame/match.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import type { MatchFlags } from "./flags.ts";

type Sitter = (typeof SITTERS)[number];

/** A match under way on this machine. */
export interface LocalMatch<T extends GameTypes, J extends Jobs> {
  readonly handle: MatchHandle<T>;
  readonly runner: JobRunner<J>;
  readonly pace: Signal<Pace>;
  close(): Promise<void>;
}

interface LocalGame<T extends GameTypes, J extends Jobs, Choice> {
  readonly runtime: GameRuntime<T, J>;
  readonly worker: string;
  readonly lastChoice: Preference<Choice>;
  /** Only the rules that were given as flags. */
  rulesAsked(flags: MatchFlags): object;
  /** The match that flags ask for, given every seat or else one level for the bots. */
  choiceIn(flags: MatchFlags, players: Bot | Sitter[]): Choice;
  deal(choice: Choice, seed: string): Save<T>;
  dealGuided(): Save<T>;
}

export interface LocalMatches<T extends GameTypes, J extends Jobs, Choice> {
  /** `fixedPace` overrides both the flag and the player's usual pace. */
  openMatch(app: AppServices, source: MatchSource, fixedPace?: Pace): Promise<LocalMatch<T, J>>;
  startMatch(app: AppServices, choice: Choice | "guide", pace: Pace): Promise<LocalMatch<T, J>>;
}

export function localMatches<T extends GameTypes, J extends Jobs, Choice>(
  local: LocalGame<T, J, Choice>,
): LocalMatches<T, J, Choice> {
  function deal(app: AppServices, choice: Choice | "guide"): Save<T> {
    return choice === "guide" ? local.dealGuided() : local.deal(choice, app.nextSeed());
  }

  function choiceIn(flags: MatchFlags): Choice | "guide" {
    if (!flags.guide) return local.choiceIn(flags, playersIn(flags));
    const alone = (flags.bots ?? flags.seats) === undefined;
    if (alone && Object.keys(local.rulesAsked(flags)).length === 0) return "guide";
    return reject(m.guideAlone());
  }

  function seat(app: AppServices, opened: Opened<T>, first: Pace): LocalMatch<T, J> {
    const pace = createSignal(first);
    const runner = createWorkerRunner<J>(local.worker);
    const handle = takeSeat(app, local.runtime, opened, {
      runner,
      pace: () => PAUSES[pace.snapshot()],
      afterwards: runner.close,
    });
    return { handle, runner, pace, close: handle.close };
  }

  return {
    async openMatch(app, source, fixedPace) {
      const flags: MatchFlags = source.type === "flags" ? source.flags : {};
      const asked = flags.pace === undefined ? undefined : named("--pace", flags.pace, PACES);
      const pace = fixedPace ?? asked ?? (await lastPace.recall(app.store));
      const opened = await findOrStart(app, local.runtime.game, source, {
        asked: () => deal(app, choiceIn(flags)),
        usual: async () => deal(app, await local.lastChoice.recall(app.store)),
      });
      return seat(app, opened, pace);
    },
    startMatch: async (app, choice, pace) => seat(app, { save: deal(app, choice) }, pace),
  };
}

function playersIn({ bots, seats }: MatchFlags): Bot | Sitter[] {
  if (seats === undefined) return named("--bots", bots ?? "medium", BOTS);
  const sitters = items(seats).map((word) => named("--seats", word, SITTERS));
  return bots === undefined ? sitters : reject(m.seatsWithBots());
}

function named<Name extends string>(flag: string, text: string, names: readonly Name[]): Name {
  const name = names.find((known) => known === tidy(text));
  return name ?? reject(m.unknownValue({ flag, names, text: quote(text) }));
}
