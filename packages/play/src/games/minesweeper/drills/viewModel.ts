import type { Drill } from "@pegbox/ai/minesweeper/drills";
import { type Cell, FLAG, sameCell } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
// The reasons come from a worker, and are worded here.
import "@pegbox/messages/minesweeper-deductions";
import { m, t } from "@pegbox/messages/minesweeper-drills";
import "@pegbox/messages/minesweeper-hints";
import type { Remark } from "../../../frame/action.ts";
import { type Diagram, lightsOf, withSymbol } from "../diagram/index.ts";
import type { Timer } from "../screen/timer.ts";
import { type DrillKind, describeSeconds } from "./kinds.ts";
import type { Round } from "./saved.ts";

/** A round as it was dealt. */
export interface Deal {
  readonly kind: DrillKind;
  readonly drills: readonly Drill[];
  /** Whether it can set a best time, which a round that may have been seen before cannot. */
  readonly counts: boolean;
  /** The time to beat, in milliseconds. */
  readonly best: number | undefined;
}

export interface DrillState extends Round {
  /** When the clock was last started. Null while it stands. */
  readonly since: number | null;
  /** Whether the player has gone on from the last position. */
  readonly over: boolean;
  readonly cursor: Cell;
  readonly steered: boolean;
  readonly refusal: Message | null;
  readonly warning: string | null;
}

/** While it is "waiting", the position is covered. */
export type Stage = "waiting" | "playing" | "solved" | "missed" | "over";

export interface DrillViewModel extends Deal, DrillState, Diagram {
  readonly stage: Stage;
  readonly drill: Drill;
  readonly minesLeft: number;
  readonly timer: Timer;
  readonly prompt: string;
  readonly remark: Remark | null;
}

export function includesCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

function stageOf({ results, at, since, over }: DrillState): Stage {
  if (over) return "over";
  if (at < results.length) return results[at] ? "solved" : "missed";
  return since === null ? "waiting" : "playing";
}

export function viewModelOf(deal: Deal, state: DrillState): DrillViewModel {
  const { at, found, flags, miss, clock, since } = state;
  const drill = deal.drills[at] as Drill;
  const stage = stageOf(state);
  const reason =
    state.results[at] === false
      ? drill.reasons.find(({ cell }) => !includesCell(found, cell))
      : undefined;
  // A reason speaks for itself, so the player's flags make way for it.
  const rows = (reason ? [] : flags).reduce(
    (all, cell) => withSymbol(all, cell, FLAG),
    drill.position.rows,
  );
  const played = miss ?? drill.guessed;
  const lights = lightsOf(rows, [
    ["number", reason?.numbers ?? []],
    ["mine", reason ? [...reason.knownMines, ...reason.mines] : []],
    ["safe", [...found, ...(reason?.safe ?? [])]],
    ["guess", played ? [played] : []],
  ]);
  return {
    ...deal,
    ...state,
    stage,
    drill,
    rows,
    lights,
    odds: null,
    minesLeft: drill.position.mines - rows.join("").split(FLAG).length + 1,
    timer: { banked: clock, since },
    prompt: promptOf(deal, state, stage, drill),
    remark: state.refusal
      ? { tone: "refusal", message: state.refusal }
      : info(stage === "over" ? verdictOn(deal, state) : (reason?.message ?? null)),
  };
}

function info(message: Message | null): Remark | null {
  return message && { tone: "info", message };
}

function promptOf({ drills }: Deal, state: DrillState, stage: Stage, drill: Drill): string {
  const { at, clock, found, miss, results } = state;
  switch (stage) {
    case "waiting":
      return at === 0 && clock === 0 ? t.ready({ positions: drills.length }) : t.paused();
    case "playing": {
      if (drill.guessed === null)
        return t.openSafe({ cells: drill.reasons.length - found.length, more: found.length > 0 });
      const [row, column] = drill.guessed;
      return t.findSafe({ row, column });
    }
    case "solved":
      return t.solved();
    case "missed": {
      if (miss === null) return t.shown();
      const [row, column] = miss;
      return t.miss({ row, column, mine: includesCell(drill.mines, miss) });
    }
    case "over": {
      const solved = results.filter(Boolean).length;
      return t.over({ solved, positions: drills.length, time: describeSeconds(clock) });
    }
  }
}

function verdictOn({ kind, counts, best }: Deal, { results, clock }: DrillState): Message {
  const clean = results.every(Boolean);
  if (kind === "missed") return m.missedOver({ clean });
  if (!counts) return m.seeded();
  if (!clean) return m.notClean();
  if (best === undefined) return m.firstBest();
  const time = describeSeconds(best);
  return clock < best ? m.newBest({ time }) : m.bestStands({ time });
}
