import { type Board, codeCount, type Rules } from "@pegbox/core/mastermind";
import { exactWork, SECOND } from "@pegbox/core/mastermind/reach";
import { defineCache } from "../../../frame/cache.ts";
import { findSave } from "../../../frame/history/findSave.ts";
import { newestFirst, type Summary } from "../../../frame/history/summary.ts";
import { counts } from "../../../frame/history/tally.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import {
  type MastermindFacts,
  mastermindHistory,
  roundsOf,
  type SetterKind,
} from "./historyAdapter.ts";

const GAMES_GRADED = 30;
const BOARDS_PLANNED = 4;

/** What the coach has worked out for the statistics. */
export interface Marks {
  /** By `boardKey`: how many codes perfect play breaks in 1, 2, 3… guesses. */
  readonly perfect: Readonly<Record<string, readonly number[]>>;
  /** By a break's `key`: the guesses given away, or null if the coach could not tell. */
  readonly costs: Readonly<Record<string, number | null>>;
}

/** One code that the player tried to break without help. */
export interface Break {
  readonly key: string;
  readonly id: string;
  readonly round: number;
  readonly at: number;
  readonly rules: Rules;
  readonly setter: SetterKind;
  readonly guesses: number;
  readonly broken: boolean;
}

const cache = defineCache<Marks>("mastermind-marks", 1);

export async function recallMarks(store: Store): Promise<Marks> {
  return (await cache.read(store)) ?? { perfect: {}, costs: {} };
}

export function boardKey({ pegs, colours, repeats }: Board): string {
  return `${pegs} ${colours} ${repeats}`;
}

/** Newest first. */
export function breaksOf(summaries: readonly Summary<MastermindFacts>[]): Break[] {
  return summaries
    .filter(counts)
    .sort(newestFirst)
    .flatMap(({ id, playedAt: at, facts: { rules, setter, breaks } }) =>
      breaks
        .map(([round, guesses, broken]) => ({
          key: `${id} ${round}`,
          id,
          round,
          at,
          rules,
          setter,
          guesses,
          broken,
        }))
        .reverse(),
    );
}

function isQuick(board: Board): boolean {
  return exactWork(board, codeCount(board)) <= SECOND;
}

/** The recent breaks that the coach can grade quickly. One given up early would flatter. */
export function worthGrading(breaks: readonly Break[]): Break[] {
  return breaks
    .filter(({ rules, guesses, broken }) => (broken || guesses === rules.turns) && isQuick(rules))
    .slice(0, GAMES_GRADED);
}

/** Works out what is missing, and keeps what it has even if it is stopped or fails. */
export async function fillMarks(
  store: Store,
  summaries: readonly Summary<MastermindFacts>[],
  runner: JobRunner<MastermindJobs>,
  signal: AbortSignal,
  onMarks: (marks: Marks) => void,
): Promise<boolean> {
  const known = await recallMarks(store);
  const breaks = breaksOf(summaries);
  const graded = worthGrading(breaks);
  const boards = new Map(breaks.map(({ rules }) => [boardKey(rules), rules]));
  const unplanned = [...boards].filter(([key, board]) => !known.perfect[key] && isQuick(board));
  const perfect = { ...known.perfect };
  const costs = Object.fromEntries(
    Object.entries(known.costs).filter(([key]) => graded.some((each) => each.key === key)),
  );

  async function learn(): Promise<void> {
    onMarks({ perfect, costs });
    await cache.write(store, { perfect, costs });
  }

  try {
    for (const [key, board] of unplanned.slice(0, BOARDS_PLANNED)) {
      const plan = await runner.run("plan", { board, strategy: "optimal" }, { signal });
      if (plan.ok) perfect[key] = plan.value.histogram;
      await learn();
    }
    for (const { key, id, round, rules } of graded.filter((each) => !(each.key in costs))) {
      const save = await findSave(store, mastermindHistory.game, id);
      const view = save && mastermindHistory.game.view(save.state, "spectator");
      const rows = view && roundsOf(view)[round]?.rows;
      costs[key] = rows ? (await runner.run("review", { rules, rows }, { signal })).cost : null;
      await learn();
    }
    return true;
  } catch {
    // The statistics stand without the coach, who tries again next time.
    return false;
  }
}
