import { deriveSeed, type Seat, unwrap } from "@pegbox/core";
import { type Move, makeRules, okey, type State, type View } from "@pegbox/core/okey";

export const PLAYERS = 4;

export interface PlayedHand {
  /** The state before each move, secrets included. */
  readonly states: readonly State[];
  readonly winner: Seat | undefined;
}

/** Plays the first hand of a match. `choose` is given the mover's view, and a seed for that move. */
export function playHand(seed: string, choose: (view: View, seed: string) => Move): PlayedHand {
  const botSeed = deriveSeed(seed, "bots");
  const states: State[] = [];
  let state = okey.start(unwrap(makeRules({ players: PLAYERS })), { seed });
  while (state.results.length === 0) {
    const { turn } = state.hand;
    const move = choose(okey.view(state, turn), `${botSeed} ${states.push(state)}`);
    state = unwrap(okey.play(state, turn, move));
  }
  return { states, winner: state.results[0]?.win?.seat };
}
