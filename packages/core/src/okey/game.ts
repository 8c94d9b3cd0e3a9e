import type { Game } from "../game.ts";
import type { Bot, Move } from "./move.ts";
import { play } from "./play.ts";
import { readBot, readMove, readRules, readSetup } from "./read.ts";
import type { Rules } from "./rules.ts";
import { type Setup, type State, startMatch, winnersOf } from "./state.ts";
import { type View, viewOf } from "./view.ts";

export interface Okey {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly view: View;
  readonly bot: Bot;
}

/** A whole match, of as many hands as it takes. */
export const okey: Game<Okey> = {
  name: "okey",
  seats: (rules) => rules.players,
  start: startMatch,
  play,
  view: viewOf,
  status: (state) =>
    state.over
      ? { over: true, winners: winnersOf(state) }
      : { over: false, toMove: [state.hand.turn] },
  read: { rules: readRules, setup: readSetup, move: readMove, bot: readBot },
};
