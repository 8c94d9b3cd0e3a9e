import { m } from "@pegbox/messages/mastermind-rules";
import type { Game, Seat, Status } from "../game.ts";
import { ok, type Result, refuse } from "../result.ts";
import type { Bot, Move } from "./move.ts";
import { readBot, readMove, readRules, readSetup } from "./read.ts";
import { NEW_ROUND, outcomeOf, phaseOf, playRound } from "./round.ts";
import type { Rules } from "./rules.ts";
import { breakerOf, type Setup, type State, scoresOf, setterOf } from "./state.ts";
import { type View, viewOf } from "./view.ts";

export interface Mastermind {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly view: View;
  readonly bot: Bot;
}

/** A match of one game or more. Seat 0 sets first, and the roles swap after each game. */
export const mastermind: Game<Mastermind> = {
  name: "mastermind",
  seats: () => 2,
  start: (rules, { seed }) => ({ rules, seed, finished: [], round: NEW_ROUND, last: null }),
  play,
  view: viewOf,
  status,
  read: { rules: readRules, setup: readSetup, move: readMove, bot: readBot },
};

function play(state: State, seat: Seat, move: Move): Result<State> {
  const { rules, finished } = state;
  const role = move.type === "guess" || move.type === "resign" ? "breaker" : "setter";
  if (seat !== (role === "breaker" ? breakerOf : setterOf)(finished.length)) {
    return refuse("wrong-role", m.wrongRole({ role }));
  }
  const played = playRound(rules, state.round, move);
  if (!played.ok) return played;
  const last = { seat, type: move.type };
  return phaseOf(rules, played.value) === "over" && finished.length + 1 < rules.games
    ? ok({ ...state, finished: [...finished, played.value], round: NEW_ROUND, last })
    : ok({ ...state, round: played.value, last });
}

function status(state: State): Status {
  const { rules, round } = state;
  const index = state.finished.length;
  const phase = phaseOf(rules, round);
  if (phase !== "over") {
    return { over: false, toMove: [phase === "guess" ? breakerOf(index) : setterOf(index)] };
  }
  if (rules.games === 1) {
    const broken = outcomeOf(rules, round) === "broken";
    return { over: true, winners: [broken ? breakerOf(index) : setterOf(index)] };
  }
  const scores = scoresOf(state);
  return { over: true, winners: [0, 1].filter((seat) => scores[seat] === Math.max(...scores)) };
}
