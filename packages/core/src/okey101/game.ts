import type { Game } from "../game.ts";
import type { Bot } from "../okey/move.ts";
import { readBot, readSetup } from "../okey/read.ts";
import type { Setup } from "../okey/state.ts";
import type { Move } from "./move.ts";
import { play } from "./play.ts";
import { readMove, readRules } from "./read.ts";
import { PLAYERS, type Rules } from "./rules.ts";
import { type State, startMatch, winnersOf } from "./state.ts";
import { type View, viewOf } from "./view.ts";

export interface Okey101 {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly view: View;
  readonly bot: Bot;
}

/** A whole match, of a set number of hands. */
export const okey101: Game<Okey101> = {
  name: "okey101",
  seats: () => PLAYERS,
  start: startMatch,
  play,
  view: viewOf,
  status: (state) =>
    state.over
      ? { over: true, winners: winnersOf(state) }
      : { over: false, toMove: [state.hand.turn] },
  read: { rules: readRules, setup: readSetup, move: readMove, bot: readBot },
};
