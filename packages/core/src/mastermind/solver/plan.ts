import { m } from "@pegbox/messages/mastermind-rules";
import { createRandom } from "../../random.ts";
import { ok, type Result, refuse } from "../../result.ts";
import { codeCount } from "../code.ts";
import type { Strategy } from "../move.ts";
import type { Board } from "../rules.ts";
import { bestChoice } from "./best.ts";
import { Engine } from "./engine.ts";
import { guessesLeft, perfectPlayer, startSearch } from "./exact.ts";
import { type CodeSet, IMPOSSIBLE, UNLIMITED } from "./kernel.ts";
import { oneStep } from "./oneStep.ts";
import { checkPlan } from "./reach.ts";
import { type Notes, openNotes } from "./team.ts";
import { growPlan, type Player } from "./tree.ts";
import type { Plan, PlanOptions } from "./types.ts";

/** Smaller sets are quicker to do again than to ask the team about. */
const WORTH_SHARING = 6;

/** Computes the whole strategy afresh. Refuses with "too-large" or "no-strategy". */
export function planStrategy(
  board: Board,
  strategy: Strategy,
  { maxGuesses, seed = "", onProgress, team }: PlanOptions = {},
): Result<Plan> {
  const reach = checkPlan(board, strategy);
  if (!reach.ok) return reach;
  const notes = team && openNotes(team.notes);
  const engine = new Engine(board, notes);
  const root = engine.kernel.everyCode();
  const limit = Math.min(maxGuesses ?? UNLIMITED, UNLIMITED);
  const codes = codeCount(board);

  if (strategy === "optimal") {
    if (team !== undefined) engine.kernel.joinTeam();
    startSearch(engine, root, { sift: true });
    engine.onProgress = onProgress;
    const total = engine.kernel.solve(root, limit);
    engine.onProgress = undefined;
    if (total >= IMPOSSIBLE) return refuse("no-strategy", m.noStrategy({ codes, limit }));
    const plan = growPlan(engine, root, perfectPlayer(engine, limit), { member: 0 });
    onProgress?.(1);
    return ok(plan);
  }

  const player = playerOf(engine, root, strategy, limit, seed);
  // Random guesses depend on the order in which they are drawn, so they cannot be shared out.
  const plan =
    team === undefined || notes === undefined || strategy === "random"
      ? growPlan(engine, root, player, { onProgress, member: 0 })
      : growPlan(engine, root, shared(engine, player, notes), { onProgress, member: team.member });
  onProgress?.(1);
  if (maxGuesses === undefined || plan.worst <= maxGuesses) return ok(plan);
  return refuse("no-strategy", m.strategyTooSlow({ strategy, codes, limit, worst: plan.worst }));
}

function playerOf(
  engine: Engine,
  root: CodeSet,
  strategy: Exclude<Strategy, "optimal">,
  limit: number,
  seed: string,
): Player {
  const { kernel } = engine;
  if (strategy === "best") {
    const perfect = perfectPlayer(engine, limit);
    return (set, guessesMade) => {
      const { guess, sure, optimal } = bestChoice(engine, set, guessesLeft(limit, guessesMade));
      return { guess, next: sure && optimal ? perfect : undefined };
    };
  }
  if (strategy === "random") {
    const random = createRandom(seed);
    return (set) => ({ guess: kernel.codeAt(set, random.below(kernel.sizeOf(set))) });
  }
  const choose = oneStep(engine, strategy, root);
  return (set) => ({ guess: choose(set) });
}

/** Takes the guess that a teammate has chosen for a set, or chooses it and tells the team. */
function shared({ kernel }: Engine, play: Player, notes: Notes): Player {
  return (set, guessesMade, broken) => {
    if (kernel.sizeOf(set) < WORTH_SHARING) return play(set, guessesMade, broken);
    const key = [kernel.keyWord(set, 0), kernel.keyWord(set, 1), kernel.keyWord(set, 2)] as const;
    const noted = notes.readNote(...key, 0);
    if (noted > 0) return { guess: noted - 1 };
    const move = play(set, guessesMade, broken);
    notes.writeNote(...key, move.guess + 1, 0);
    return move;
  };
}
