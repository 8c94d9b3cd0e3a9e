// The tasks of a search with an effort. Each has a kernel of its own, so its result is the same
// whichever thread does it, and whatever was done before.
import { m } from "@pegbox/messages/mastermind-rules";
import { ok, type Result, refuse, unwrap } from "../../result.ts";
import { type Code, codeCount } from "../code.ts";
import { parseMoveFeedback } from "../feedback.ts";
import type { Row } from "../row.ts";
import type { Board } from "../rules.ts";
import { Engine } from "./engine.ts";
import { perfectPlayer, startSearch } from "./exact.ts";
import { IMPOSSIBLE, UNLIMITED } from "./kernel.ts";
import { lookAheadPlayer, startLookAhead } from "./lookAhead.ts";
import { SIFTED_SECOND } from "./reach.ts";
import { growPlan, replyLabels } from "./tree.ts";
import type { Plan } from "./types.ts";

/** A bound is raised by a guess for every so many codes at a time. A step cut short is lost. */
const CODES_A_STEP = 128;
/** Of a proof's work, this much is left for a bound if the exact search fails. */
const BOUND_SHARE = 0.1;
const OPENINGS = 4;
const REPORT_EVERY = 0.1 * SIFTED_SECOND;

type Progress = (fraction: number) => void;

/** Only for boards that `checkEffort` passes. */
interface Task {
  readonly board: Board;
  /** About how long to work, though it is counted and not timed. */
  readonly seconds: number;
  readonly maxGuesses?: number | undefined;
}

/** @internal */
export interface Opening {
  readonly guess: Code;
  /** The guess with each answer that does not win, and the codes left after it. */
  readonly branches: readonly { readonly row: Row; readonly codes: number }[];
}

/** @internal */
export interface Proof {
  readonly lower: number;
  /** An optimal plan, if the search got so far. */
  readonly plan?: Plan;
}

/** The first guesses that are worth trying, the likeliest first. @internal */
export function listOpenings({ board }: { board: Board }): Opening[] {
  const engine = new Engine(board);
  const { kernel } = engine;
  const root = kernel.everyCode();
  const labels = replyLabels(board.pegs);
  startLookAhead(engine, root, SIFTED_SECOND);
  const guesses = kernel.likeliestGuesses(root, OPENINGS, SIFTED_SECOND);
  return Array.from({ length: kernel.sizeOf(guesses) }, (_, place) => {
    const id = kernel.codeAt(guesses, place);
    const guess = engine.nameOf(id);
    const branches = engine.parts(root, id).map((part) => ({
      row: { guess, feedback: unwrap(parseMoveFeedback(board, labels[kernel.replyTo(part)]!)) },
      codes: kernel.sizeOf(part),
    }));
    return { guess, branches };
  });
}

/** The best plan that the time allows after a first row. It may miss `maxGuesses`. @internal */
export function planBranch(task: Task & { readonly row: Row }, onProgress?: Progress): Plan {
  const { board, seconds, maxGuesses, row } = task;
  const engine = startEngine(board, seconds, onProgress);
  const set = engine.fitting([row])!;
  const limit = maxGuesses === undefined ? UNLIMITED : maxGuesses - 1;
  const player = lookAheadPlayer(engine, set, seconds * SIFTED_SECOND, limit);
  return growPlan(engine, set, player, { member: 0 });
}

/** A proved bound on every strategy's total. With `solve`, most of the time goes on the optimum itself. @internal */
export function proveBound(
  task: Task & { readonly solve: boolean },
  onProgress?: Progress,
): Result<Proof> {
  const { board, seconds, maxGuesses: limit = UNLIMITED, solve } = task;
  const engine = startEngine(board, seconds, onProgress);
  const { kernel } = engine;
  const root = kernel.everyCode();
  const codes = codeCount(board);
  const work = seconds * SIFTED_SECOND;
  startSearch(engine, root, { work, sift: true });
  const end = kernel.workDone() + work;

  const total = solve
    ? engine.within((1 - BOUND_SHARE) * work, () => kernel.solve(root, limit))
    : undefined;
  let lower = total ?? kernel.lowerBound(root, limit, 0);
  let solved = total !== undefined;
  engine.within(end - kernel.workDone(), () => {
    while (!solved && lower < IMPOSSIBLE) {
      const budget = lower + Math.ceil(codes / CODES_A_STEP);
      lower = kernel.lowerBound(root, limit, budget);
      solved = lower < budget;
    }
  });
  if (lower >= IMPOSSIBLE) return refuse("no-strategy", m.noStrategy({ codes, limit }));
  if (!solved) return ok({ lower });
  return ok({ lower, plan: growPlan(engine, root, perfectPlayer(engine, limit), { member: 0 }) });
}

/** One that reports the share of its time that is spent. */
function startEngine(board: Board, seconds: number, onProgress: Progress | undefined): Engine {
  const engine = new Engine(board);
  let due = REPORT_EVERY;
  engine.onProgress = () => {
    const done = engine.kernel.workDone();
    if (done < due) return;
    due = done + REPORT_EVERY;
    onProgress?.(Math.min(1, done / (seconds * SIFTED_SECOND)));
  };
  return engine;
}
