import type { Seat, Viewer } from "../game.ts";
import { deriveSeed, sha256Hex } from "../random.ts";
import type { Code } from "./code.ts";
import { type Outcome, outcomeOf, type Phase, phaseOf, type Round } from "./round.ts";
import type { Rules } from "./rules.ts";
import { breakerOf, type State, scoresOf, setterOf } from "./state.ts";

export interface RoundView
  extends Pick<Round, "kept" | "rows" | "pending" | "contradiction" | "corrections"> {
  /** Its place in the match, from 0. */
  readonly index: number;
  readonly setter: Seat;
  readonly breaker: Seat;
  readonly phase: Phase;
  readonly outcome: Outcome | null;
  /** The setter sees it throughout, and everyone else once the round is over. */
  readonly code: Code | null;
  /** Commits the setter to a code that was set at the start. */
  readonly fingerprint: string | null;
  /** Shown when the round is over, so that anyone can check the fingerprint. */
  readonly salt: string | null;
}

export interface View {
  readonly rules: Rules;
  readonly finished: readonly RoundView[];
  readonly round: RoundView;
  readonly scores: readonly [number, number];
  readonly last: State["last"];
}

/** The start of the SHA-256 of "SALT:CODE". @internal */
export function fingerprintOf(salt: string, code: Code): string {
  return sha256Hex(`${salt}:${code}`).slice(0, 16);
}

export function viewOf(state: State, viewer: Viewer): View {
  return {
    rules: state.rules,
    finished: state.finished.map((round, index) => viewRound(state, round, index, viewer)),
    round: viewRound(state, state.round, state.finished.length, viewer),
    scores: scoresOf(state),
    last: state.last,
  };
}

interface Commitment {
  readonly seed: string;
  readonly index: number;
  readonly code: Code;
  readonly salt: string;
  readonly fingerprint: string;
}

/** Its two hashes cost more than the rest of a move, and stay the same throughout a round. */
let latest: Commitment | undefined;

function commit(seed: string, index: number, code: Code): Commitment {
  if (latest?.seed !== seed || latest.index !== index || latest.code !== code) {
    const salt = deriveSeed(seed, "salt", index).slice(0, 32);
    latest = { seed, index, code, salt, fingerprint: fingerprintOf(salt, code) };
  }
  return latest;
}

function viewRound({ rules, seed }: State, round: Round, index: number, viewer: Viewer): RoundView {
  const phase = phaseOf(rules, round);
  const committed = round.kept || round.code === null ? null : commit(seed, index, round.code);
  return {
    index,
    setter: setterOf(index),
    breaker: breakerOf(index),
    phase,
    outcome: outcomeOf(rules, round),
    kept: round.kept,
    rows: round.rows,
    pending: round.pending,
    contradiction: round.contradiction,
    corrections: round.corrections,
    code: phase === "over" || viewer === setterOf(index) ? round.code : null,
    fingerprint: committed?.fingerprint ?? null,
    salt: committed !== null && phase === "over" ? committed.salt : null,
  };
}
